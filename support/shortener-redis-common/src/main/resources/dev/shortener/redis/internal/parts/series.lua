-- Writes views to RedisTimeSeries. A `series` argument is {labels, points}, where both are flat lists of text: names
-- and values, and times and counts. It is nil unless that option is on.

-- The module's last error. It does not stop a script, since the counts themselves must not be lost.
local series_error = ''

local function add_to_series(key, series)
  local points = series[2]
  for i = 1, #points, 2 do
    local reply = redis.pcall('TS.ADD', key, points[i], points[i + 1], 'RETENTION', '0', 'CHUNK_SIZE', '64',
      'ON_DUPLICATE', 'SUM', 'LABELS', unpack(series[1]))
    series_error = type(reply) == 'table' and reply.err or series_error
  end
end
