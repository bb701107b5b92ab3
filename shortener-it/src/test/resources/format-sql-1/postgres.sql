CREATE TABLE public.frozen_addresses (
    scope bigint NOT NULL,
    hash bigint NOT NULL
);
CREATE TABLE public.frozen_api_keys (
    id text NOT NULL COLLATE pg_catalog."C",
    attributes bytea NOT NULL
);
CREATE TABLE public.frozen_days (
    scope bigint NOT NULL,
    day text NOT NULL COLLATE pg_catalog."C",
    views bigint NOT NULL
);
CREATE TABLE public.frozen_detail_days (
    scope bigint NOT NULL,
    day bigint NOT NULL,
    bytes bytea NOT NULL
);
CREATE TABLE public.frozen_detail_logs (
    scope bigint NOT NULL,
    first_day bigint NOT NULL,
    log bytea NOT NULL
);
CREATE TABLE public.frozen_detail_sizes (
    day bigint NOT NULL,
    bytes bigint NOT NULL
);
CREATE TABLE public.frozen_dropped_scopes (
    scope bigint NOT NULL
);
CREATE TABLE public.frozen_fold (
    id text NOT NULL COLLATE pg_catalog."C",
    done integer NOT NULL,
    last_entry bigint NOT NULL
);
CREATE TABLE public.frozen_format (
    version integer NOT NULL
);
CREATE TABLE public.frozen_hour_sweeps (
    hour bigint NOT NULL,
    scope bigint NOT NULL
);
CREATE TABLE public.frozen_index_build (
    created bigint NOT NULL,
    code text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.frozen_journal (
    id bigint NOT NULL,
    bytes bytea NOT NULL
);
CREATE TABLE public.frozen_journal_end (
    id integer NOT NULL,
    last_entry bigint NOT NULL,
    open_bytes bigint NOT NULL
);
CREATE TABLE public.frozen_link_terms (
    term text NOT NULL COLLATE pg_catalog."C",
    created bigint NOT NULL,
    code text NOT NULL COLLATE pg_catalog."C",
    link bigint NOT NULL
);
CREATE TABLE public.frozen_link_texts (
    created bigint NOT NULL,
    code text NOT NULL COLLATE pg_catalog."C",
    link bigint NOT NULL,
    terms text NOT NULL COLLATE pg_catalog."C",
    words text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.frozen_links (
    id bigint NOT NULL,
    code text NOT NULL COLLATE pg_catalog."C",
    folded text NOT NULL COLLATE pg_catalog."C",
    version text NOT NULL COLLATE pg_catalog."C",
    expire bigint,
    kept boolean NOT NULL,
    retired boolean DEFAULT false NOT NULL,
    max_visits bigint NOT NULL,
    custom boolean NOT NULL,
    created bigint NOT NULL,
    token_hash text COLLATE pg_catalog."C",
    creator text COLLATE pg_catalog."C",
    target text NOT NULL COLLATE pg_catalog."C",
    attributes bytea NOT NULL
);
CREATE TABLE public.frozen_meta (
    name text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.frozen_receipts (
    writer text NOT NULL COLLATE pg_catalog."C",
    sequence bigint NOT NULL,
    verdicts text NOT NULL COLLATE pg_catalog."C",
    until bigint NOT NULL
);
CREATE TABLE public.frozen_records (
    kind text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    version text NOT NULL COLLATE pg_catalog."C",
    until bigint,
    attributes bytea NOT NULL
);
CREATE TABLE public.frozen_restored (
    scope bigint NOT NULL
);
CREATE TABLE public.frozen_scopes (
    id bigint NOT NULL,
    ranked_as text COLLATE pg_catalog."C",
    visitors bigint NOT NULL,
    uniques bigint NOT NULL,
    few_addresses bytea NOT NULL,
    counters bytea NOT NULL
);
CREATE TABLE public.frozen_tags (
    name text NOT NULL COLLATE pg_catalog."C",
    scope bigint NOT NULL
);
CREATE TABLE public.frozen_tombstones (
    id bigint NOT NULL,
    code text NOT NULL COLLATE pg_catalog."C",
    folded text NOT NULL COLLATE pg_catalog."C",
    token_hash text COLLATE pg_catalog."C",
    creator text COLLATE pg_catalog."C",
    request_id text COLLATE pg_catalog."C",
    until bigint NOT NULL
);
CREATE TABLE public.frozen_totals (
    id integer NOT NULL,
    created bigint NOT NULL,
    unretired bigint NOT NULL,
    next_id bigint NOT NULL,
    probes bigint NOT NULL
);
INSERT INTO public.frozen_api_keys VALUES ('abfeafab0509', '\x000000046e616d650000000a4e6577736c657474657200000004686173680000001633307058774752424b6278574878374e4e49635f574100000004726f6c6500000006435245415445000000076372656174656400000014323032362d31322d32315431323a30303a30305a');
INSERT INTO public.frozen_detail_logs VALUES (0, 20808, '\x890b1b0505186e6577732e6578616d706c65558a0b091b10c39c6e757375616c05186e6577732e6578616d706c65558a0b081b0505186e6577732e6578616d706c65558a0b0b1b0505186e6577732e6578616d706c65558a0b0a1b10c39c6e757375616c05186e6577732e6578616d706c65558a0b061b10c39c6e757375616c05186e6577732e6578616d706c65558a0b051b0505186e6577732e6578616d706c6555890b8001');
INSERT INTO public.frozen_detail_logs VALUES (-1, 20808, '\x890b1b0505186e6577732e6578616d706c65558a0b091b10c39c6e757375616c05186e6577732e6578616d706c65558a0b081b0505186e6577732e6578616d706c65558a0b0b1b0505186e6577732e6578616d706c65558a0b0a1b10c39c6e757375616c05186e6577732e6578616d706c65558a0b061b10c39c6e757375616c05186e6577732e6578616d706c65558a0b051b0505186e6577732e6578616d706c6555890b8001');
INSERT INTO public.frozen_detail_logs VALUES (-2, 20808, '\x890b1b0505186e6577732e6578616d706c65558a0b091b10c39c6e757375616c05186e6577732e6578616d706c65558a0b081b0505186e6577732e6578616d706c65558a0b0b1b0505186e6577732e6578616d706c65558a0b0a1b10c39c6e757375616c05186e6577732e6578616d706c65558a0b061b10c39c6e757375616c05186e6577732e6578616d706c65558a0b051b0505186e6577732e6578616d706c6555890b8001');
INSERT INTO public.frozen_detail_logs VALUES (1, 20808, '\x890b1b0505186e6577732e6578616d706c65558a0b091b10c39c6e757375616c05186e6577732e6578616d706c65558a0b081b0505186e6577732e6578616d706c65558a0b0b1b0505186e6577732e6578616d706c65558a0b0a1b10c39c6e757375616c05186e6577732e6578616d706c65558a0b061b10c39c6e757375616c05186e6577732e6578616d706c65558a0b051b0505186e6577732e6578616d706c6555890b8001');
INSERT INTO public.frozen_detail_sizes VALUES (20808, 668);
INSERT INTO public.frozen_format VALUES (1);
INSERT INTO public.frozen_hour_sweeps VALUES (29964240, -2);
INSERT INTO public.frozen_hour_sweeps VALUES (29964240, -1);
INSERT INTO public.frozen_hour_sweeps VALUES (29964240, 1);
INSERT INTO public.frozen_hour_sweeps VALUES (29964240, 0);
INSERT INTO public.frozen_journal_end VALUES (1, 51, 0);
INSERT INTO public.frozen_link_terms VALUES ('ho3mm9u6vu', 1797854400000000, 'Menu', 1);
INSERT INTO public.frozen_link_terms VALUES ('tYipJTT6ox', 1797854400000000, 'Menu', 1);
INSERT INTO public.frozen_link_terms VALUES ('tsM-rptaft', 1797854400000000, 'Menu', 1);
INSERT INTO public.frozen_link_terms VALUES ('cOzU-BnWqZ', 1797854400000000, 'Menu', 1);
INSERT INTO public.frozen_link_terms VALUES ('ssAVeaVDkQ', 1797854400000000, 'Menu', 1);
INSERT INTO public.frozen_link_terms VALUES ('ho3mm9u6vu', 1797854400000001, 'locked', 2);
INSERT INTO public.frozen_link_terms VALUES ('sRgRIcPl7K', 1797854400000001, 'locked', 2);
INSERT INTO public.frozen_link_terms VALUES ('cOzU-BnWqZ', 1797854400000001, 'locked', 2);
INSERT INTO public.frozen_link_terms VALUES ('ho3mm9u6vu', 1797854400000003, 'vp9NEpM', 3);
INSERT INTO public.frozen_link_terms VALUES ('cOzU-BnWqZ', 1797854400000003, 'vp9NEpM', 3);
INSERT INTO public.frozen_link_terms VALUES ('ho3mm9u6vu', 1797854400000004, '0Mcbqrg1gy', 4);
INSERT INTO public.frozen_link_terms VALUES ('cOzU-BnWqZ', 1797854400000004, '0Mcbqrg1gy', 4);
INSERT INTO public.frozen_link_terms VALUES ('ho3mm9u6vu', 1797854400000005, 'Yd3KimxFQG', 5);
INSERT INTO public.frozen_link_terms VALUES ('sqvR4xTRGg', 1797854400000005, 'Yd3KimxFQG', 5);
INSERT INTO public.frozen_link_terms VALUES ('cOzU-BnWqZ', 1797854400000005, 'Yd3KimxFQG', 5);
INSERT INTO public.frozen_link_texts VALUES (1797854400000000, 'Menu', 1, 'ho3mm9u6vu tYipJTT6ox tsM-rptaft cOzU-BnWqZ ssAVeaVDkQ', 'menu https://example.com/caf%c3%a9/menu?a=1|2#top https://example.com/cafe/menu?a=1|2#top new spring e {x}');
INSERT INTO public.frozen_link_texts VALUES (1797854400000001, 'locked', 2, 'ho3mm9u6vu sRgRIcPl7K cOzU-BnWqZ', 'locked https://example.com/caf%c3%a9/menu?a=1|2#top https://example.com/cafe/menu?a=1|2#top');
INSERT INTO public.frozen_link_texts VALUES (1797854400000003, 'vp9NEpM', 3, 'ho3mm9u6vu cOzU-BnWqZ', 'vp9nepm https://example.com/caf%c3%a9/menu?a=1|2#top https://example.com/cafe/menu?a=1|2#top');
INSERT INTO public.frozen_link_texts VALUES (1797854400000004, '0Mcbqrg1gy', 4, 'ho3mm9u6vu cOzU-BnWqZ', '0mcbqrg1gy https://example.com/caf%c3%a9/menu?a=1|2#top https://example.com/cafe/menu?a=1|2#top shared');
INSERT INTO public.frozen_link_texts VALUES (1797854400000005, 'Yd3KimxFQG', 5, 'ho3mm9u6vu sqvR4xTRGg cOzU-BnWqZ', 'yd3kimxfqg https://example.com/caf%c3%a9/menu?a=1|2#top https://example.com/cafe/menu?a=1|2#top');
INSERT INTO public.frozen_links VALUES (1, 'Menu', 'menu', 'XJ6ulwPvp1w', 4070908800000, true, false, 0, true, 1797854400000000, '2gRTa6aASbXATmvipl5mEw', 'abfeafab0509', 'https://example.com/caf%C3%A9/menü?a=1|2#top', '\x00000004746167730000000d737072696e671fc3a9207b787d00000007686973746f72790000002d323032362d31322d32315431323a30303a30305a1d4e6577736c65747465721d5449544c451d4f6c641d4e65770000000c666f727761726451756572790000000474727565000000057469746c65000000034e6577000000087265646972656374000000095045524d414e454e54');
INSERT INTO public.frozen_links VALUES (2, 'locked', 'locked', 'IMmwsbIdAVM', 4070908800000, false, false, 0, true, 1797854400000001, 'NVRryJC7pfWlRBxD7YUGWg', 'abfeafab0509', 'https://example.com/caf%C3%A9/menü?a=1|2#top', '\x0000000870617373776f72640000005770626b6466322d73686132353624363030303030244d32774d3652324f4d554f6b555967506b58657954672430374135377249434d644f56352d7771675450734158784946504b716d35546a4c307079706238786b564d00000008737461727473417400000014323032362d31322d32315431323a30303a30305a');
INSERT INTO public.frozen_links VALUES (3, 'vp9NEpM', 'vp9nepm', 'Wsc9z8wM6Fk', 1797858000000, false, false, 0, false, 1797854400000003, 'ie7eJX-DZuvdxmMHX3jztw', 'abfeafab0509', 'https://example.com/caf%C3%A9/menü?a=1|2#top', '\x');
INSERT INTO public.frozen_links VALUES (4, '0Mcbqrg1gy', '0mcbqrg1gy', '2pWd6uLQ6HQ', NULL, false, false, 0, false, 1797854400000004, 'btWfqTl7iMbJ1v_ILonV6A', 'abfeafab0509', 'https://example.com/caf%C3%A9/menü?a=1|2#top', '\x000000057469746c6500000006536861726564');
INSERT INTO public.frozen_links VALUES (5, 'Yd3KimxFQG', 'yd3kimxfqg', '0wvS6AKwS38', NULL, false, false, 7, false, 1797854400000005, 'fLMwKVV4-zM_Jqpgw52C9w', 'abfeafab0509', 'https://example.com/caf%C3%A9/menü?a=1|2#top', '\x0000000b6964656d706f74656e63790000002d59584d6c3434573953342d724a514b4d5545647570772e474451536a4f3030446353777143723575372d526977');
INSERT INTO public.frozen_meta VALUES ('secret', 'vCLeISvr4hMUw0pOBeFeQxqBkhqOKqIrqYuP8gDJmrE');
INSERT INTO public.frozen_meta VALUES ('timeZone', 'Z');
INSERT INTO public.frozen_receipts VALUES ('qgKJESjTAhA', 51, 'C', 1798459200000);
INSERT INTO public.frozen_scopes VALUES (-2, NULL, 50, 0, '\x', '\x620653616661726900000000000000197303694f530000000000000032640550686f6e650000000000000032720c6e6577732e6578616d706c65000000000000003263024e5a0000000000000032440a323032362d31322d323100000000000000324808323939363432343000000000000000326208c39c6e757375616c00000000000000196e04626f74730000000000000001');
INSERT INTO public.frozen_scopes VALUES (-1, NULL, 50, 0, '\x', '\x620653616661726900000000000000197303694f530000000000000032640550686f6e650000000000000032720c6e6577732e6578616d706c65000000000000003263024e5a0000000000000032440a323032362d31322d323100000000000000324808323939363432343000000000000000326208c39c6e757375616c00000000000000196e04626f74730000000000000001');
INSERT INTO public.frozen_scopes VALUES (0, NULL, 50, 3, '\x07876b4d223896192f21ef7acb4255e1768999f79d2e83eb', '\x620653616661726900000000000000197303694f530000000000000032640550686f6e650000000000000032720c6e6577732e6578616d706c65000000000000003263024e5a0000000000000032440a323032362d31322d323100000000000000324808323939363432343000000000000000326208c39c6e757375616c00000000000000196e04626f74730000000000000001');
INSERT INTO public.frozen_scopes VALUES (1, 'Menu', 50, 3, '\x07876b4d223896192f21ef7acb4255e1768999f79d2e83eb', '\x620653616661726900000000000000197303694f530000000000000032640550686f6e650000000000000032720c6e6577732e6578616d706c65000000000000003263024e5a0000000000000032440a323032362d31322d323100000000000000324808323939363432343000000000000000326208c39c6e757375616c00000000000000196e04626f74730000000000000001');
INSERT INTO public.frozen_tags VALUES ('spring', -1);
INSERT INTO public.frozen_tags VALUES ('é {x}', -2);
INSERT INTO public.frozen_tombstones VALUES (1, 'locked', 'locked', 'NVRryJC7pfWlRBxD7YUGWg', 'abfeafab0509', NULL, 6662908800000);
INSERT INTO public.frozen_tombstones VALUES (2, 'deleted', 'deleted', NULL, 'abfeafab0509', 'wSHMQ72BhiMhpaawqj9c2', 4389854400000);
INSERT INTO public.frozen_tombstones VALUES (3, 'vp9NEpM', 'vp9nepm', 'ie7eJX-DZuvdxmMHX3jztw', 'abfeafab0509', NULL, 4389858000000);
INSERT INTO public.frozen_totals VALUES (1, 6, 5, 1000, 0);
ALTER TABLE ONLY public.frozen_addresses
    ADD CONSTRAINT frozen_addresses_pkey PRIMARY KEY (scope, hash);
ALTER TABLE ONLY public.frozen_api_keys
    ADD CONSTRAINT frozen_api_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.frozen_days
    ADD CONSTRAINT frozen_days_pkey PRIMARY KEY (scope, day);
ALTER TABLE ONLY public.frozen_detail_days
    ADD CONSTRAINT frozen_detail_days_pkey PRIMARY KEY (scope, day);
ALTER TABLE ONLY public.frozen_detail_logs
    ADD CONSTRAINT frozen_detail_logs_pkey PRIMARY KEY (scope);
ALTER TABLE ONLY public.frozen_detail_sizes
    ADD CONSTRAINT frozen_detail_sizes_pkey PRIMARY KEY (day);
ALTER TABLE ONLY public.frozen_dropped_scopes
    ADD CONSTRAINT frozen_dropped_scopes_pkey PRIMARY KEY (scope);
ALTER TABLE ONLY public.frozen_fold
    ADD CONSTRAINT frozen_fold_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.frozen_format
    ADD CONSTRAINT frozen_format_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.frozen_hour_sweeps
    ADD CONSTRAINT frozen_hour_sweeps_pkey PRIMARY KEY (hour, scope);
ALTER TABLE ONLY public.frozen_index_build
    ADD CONSTRAINT frozen_index_build_pkey PRIMARY KEY (created);
ALTER TABLE ONLY public.frozen_journal_end
    ADD CONSTRAINT frozen_journal_end_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.frozen_journal
    ADD CONSTRAINT frozen_journal_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.frozen_link_terms
    ADD CONSTRAINT frozen_link_terms_pkey PRIMARY KEY (term, created, code);
ALTER TABLE ONLY public.frozen_link_texts
    ADD CONSTRAINT frozen_link_texts_pkey PRIMARY KEY (created, code);
ALTER TABLE ONLY public.frozen_links
    ADD CONSTRAINT frozen_links_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.frozen_meta
    ADD CONSTRAINT frozen_meta_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.frozen_receipts
    ADD CONSTRAINT frozen_receipts_pkey PRIMARY KEY (writer);
ALTER TABLE ONLY public.frozen_records
    ADD CONSTRAINT frozen_records_pkey PRIMARY KEY (kind, name);
ALTER TABLE ONLY public.frozen_restored
    ADD CONSTRAINT frozen_restored_pkey PRIMARY KEY (scope);
ALTER TABLE ONLY public.frozen_scopes
    ADD CONSTRAINT frozen_scopes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.frozen_tags
    ADD CONSTRAINT frozen_tags_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.frozen_tags
    ADD CONSTRAINT frozen_tags_scope_key UNIQUE (scope);
ALTER TABLE ONLY public.frozen_tombstones
    ADD CONSTRAINT frozen_tombstones_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.frozen_totals
    ADD CONSTRAINT frozen_totals_pkey PRIMARY KEY (id);
CREATE INDEX frozen_detail_by_age ON public.frozen_detail_logs USING btree (first_day);
CREATE INDEX frozen_links_by_age ON public.frozen_links USING btree (created, code);
CREATE UNIQUE INDEX frozen_links_by_code ON public.frozen_links USING btree (folded, code);
CREATE INDEX frozen_links_by_expiry ON public.frozen_links USING btree (retired, expire) WHERE (expire IS NOT NULL);
CREATE INDEX frozen_ranking ON public.frozen_scopes USING btree (visitors, ranked_as) WHERE ((ranked_as IS NOT NULL) AND (visitors > 0));
CREATE INDEX frozen_records_by_lapse ON public.frozen_records USING btree (until) WHERE (until IS NOT NULL);
CREATE INDEX frozen_retired_links ON public.frozen_links USING btree (retired, id) WHERE retired;
CREATE UNIQUE INDEX frozen_tombstones_by_code ON public.frozen_tombstones USING btree (folded, code);
CREATE INDEX frozen_tombstones_by_lapse ON public.frozen_tombstones USING btree (until);
