#!lua flags=allow-oom
-- Switches the store to the next format version, unless another process has changed the version meanwhile.
-- Keys:      the meta hash
-- Arguments: from, to
-- Reply:     0

if tonumber(call('HGET', KEYS[1], 'format')) == request.from then
  call('HSET', KEYS[1], 'format', digits(request.to))
end
return 0
