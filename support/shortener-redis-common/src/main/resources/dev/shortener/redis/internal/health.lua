#!lua flags=allow-oom
-- Tries a write with the same flags as count.lua, because PING succeeds even while Redis refuses writes. It is given
-- the same partition keys too, because a sharded Redis refuses a call whose keys are in different slots.
-- Keys:      partition keys; a scratch key in the partition
-- Arguments: none
-- Reply:     0

local key = KEYS[PARTITION_KEYS + 1]
call('SET', key, '1')
call('DEL', key)
return 0
