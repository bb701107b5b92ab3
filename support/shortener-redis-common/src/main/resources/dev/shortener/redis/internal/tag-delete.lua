#!lua flags=allow-oom
-- Removes a tag and its statistics from one partition. Its entry in the hour queue stays, and is dropped by a later
-- sweep.
-- Keys:      the partition's tags; scope keys of the tag
-- Arguments: tag
-- Reply:     1 if it was listed, else 0

call('DEL', KEYS[2], KEYS[3], KEYS[4])
return call('ZREM', KEYS[1], request.tag)
