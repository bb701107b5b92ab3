-- The code that all scripts share. Lua.java puts it after a script's first line, followed by the files from parts/ that
-- the script's header names, and fills in every ${NAME}. Redis defines each function anew on every call, which takes
-- time, so a script names only the parts that it needs.
--
-- Every script takes one argument, a MessagePack map, and its header names the entries. Times are milliseconds since
-- 1970, and `now` is always among them unless the script needs no time. Headers speak of these groups of keys:
--
--   partition keys  links by creation, links by expiry, dormant links, ranking, links ever created, tags,
--                   hour queue, detail by age, revision, the service's unique visitors and series, and its scope keys
--   scope keys      visitors, rows, views (of the service or of one tag)
--   link keys       link, browsers, unique visitors, views, series, detail, tombstones, twins
--   index keys      links by term, terms of links that expire, the mark of the index's build
--
-- A scope is what statistics are kept for: a link, a tag or the service. A kept link outlives its expiry for the sake
-- of its statistics, and is dormant once a sweep has seen it expire. A code's twins are the custom codes that differ
-- from it only by letter case. A position is a link's member in the indexes by creation and by expiry.
--
-- A code is the text of Code.key(), which has the domain in it and no tab or line break. Scripts never take it apart.
--
-- `counts` is {visitors, rows, days, browsers, shared rows}, where `rows` is bytes to append to a scope's log (see
-- parts/rows.lua), `days` is a flat list of day and count, and `browsers` is a list of names. The service and the tags
-- get `shared rows` in place of `rows`; it is nil unless some rows are for the link alone.
-- `tags` lists {name, the index in KEYS of its scope keys}. An empty list may be nil.

local call, KEYS = redis.call, KEYS
local format, match = string.format, string.match
local request = cmsgpack.unpack(ARGV[1])
local now = request.now

local NONE = {}
local NEVER = 2 ^ 53
local BY_CREATION, BY_EXPIRY, DORMANT, RANKING, TOTAL_URLS, TAGS, HOUR_QUEUE, DETAIL_BY_AGE, REVISION, UNIQUES, SERIES =
  unpack(KEYS, 1, 11)
local SERVICE_KEYS, PARTITION_KEYS, LINK_KEYS = 12, 14, 8

-- Where some of a link's keys are, counted from its hash. Those before its tombstones live and end with the link.
local LINK_SERIES, TOMBSTONES, TWINS = 4, 6, 7

-- A script that reads many things stops after about this many bytes, so that it does not block Redis for long. It
-- answers for those that it has read, and the caller asks again for the rest.
local READ_BUDGET = 65536

-- Formats an integer as a command's argument. Redis would format a Lua number as a float, which is slow, and in some
-- versions has an exponent.
local function digits(number)
  return number == 1 and '1' or format('%d', number)
end

-- Whether a link with these fields has ceased to exist, though its TTL may not have run out.
local function is_removed(state, expire)
  return expire and tonumber(expire) <= now and not match(state, '^[^,]*,k')
end
