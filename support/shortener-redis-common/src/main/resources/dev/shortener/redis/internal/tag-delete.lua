#!lua flags=allow-oom
-- Removes a tag and its statistics from one partition. Its entries in the hour queue and in the detail by age stay, and
-- are dropped by later sweeps.
-- Keys:      the partition's tags; scope keys of the tag; its days of detail
-- Arguments: tag
-- Reply:     1 if it was listed, else 0

call('UNLINK', unpack(KEYS, 2))
return call('ZREM', KEYS[1], request.tag)
