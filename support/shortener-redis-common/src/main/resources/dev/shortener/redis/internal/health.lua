#!lua flags=allow-oom
-- Tries a write under the same flags as counting, since PING succeeds while writes are refused. It names the same keys
-- too, since a sharded Redis refuses a call whose keys are in different slots.
-- Keys:      partition keys; a key of the partition that is for this alone
-- Arguments: none
-- Reply:     0

local key = KEYS[PARTITION_KEYS + 1]
call('SET', key, '1')
call('DEL', key)
return 0
