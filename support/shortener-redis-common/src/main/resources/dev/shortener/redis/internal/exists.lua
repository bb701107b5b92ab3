#!lua flags=no-writes,allow-oom
-- Tells whether a key exists.
-- Keys:      the key
-- Arguments: none
-- Reply:     1 or 0

return call('EXISTS', KEYS[1])
