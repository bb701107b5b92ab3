#!lua flags=allow-oom
-- Removes a tag and its numbers from one partition. Its entry in the hour queue stays, for a sweep that finds nothing.
-- Keys:      the partition's tags; scope keys of the tag
-- Arguments: tag
-- Reply:     1 if it was listed, else 0

call('DEL', KEYS[2], KEYS[3], KEYS[4])
return call('ZREM', KEYS[1], request.tag)
