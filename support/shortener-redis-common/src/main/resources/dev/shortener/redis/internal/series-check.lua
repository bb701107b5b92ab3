#!lua flags=no-writes,allow-oom
-- Finds out whether RedisTimeSeries is loaded, and may be used.
-- Keys:      a key that does not exist
-- Arguments: none
-- Reply:     empty if so, and otherwise Redis's error

local problem = redis.pcall('TS.GET', KEYS[1]).err or ''
return match(problem, 'TSDB') and '' or problem
