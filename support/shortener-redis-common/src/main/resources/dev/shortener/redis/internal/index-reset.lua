#!lua flags=allow-oom
-- Drops the index, to have it built again from the start.
-- Keys:      index keys
-- Arguments: none
-- Reply:     how many of them there were

return call('UNLINK', unpack(KEYS))
