-- Describes a server. It must also run on a Redis before 7.0, so it has no "#!lua" line and no prelude.
-- Keys:      any key on that server
-- Arguments: none
-- Reply:     {1 from Redis 7.0 on, else 0; the INFO sections on persistence and memory, empty where they are denied}

local function info(section)
  local text = redis.pcall('INFO', section)
  return type(text) == 'string' and text or ''
end

-- redis.REDIS_VERSION_NUM exists only from Redis 7.0 on.
return {redis.REDIS_VERSION_NUM and 1 or 0, info('persistence') .. info('memory')}
