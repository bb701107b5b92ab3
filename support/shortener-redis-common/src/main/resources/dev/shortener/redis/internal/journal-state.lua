#!lua flags=no-writes,allow-oom
-- Tells what the journal holds.
-- Keys:      the journal; its sealed part; its mark
-- Arguments: none
-- Reply:     {the journal's length, the mark or empty}

return {call('STRLEN', KEYS[1]), call('GET', KEYS[3]) or ''}
