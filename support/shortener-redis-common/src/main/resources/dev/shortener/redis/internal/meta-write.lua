#!lua flags=allow-oom
-- Writes fields of the meta hash, all or none. An instance does that as it starts, so a full Redis must allow it.
-- Keys:      the meta hash
-- Arguments: fields: a flat list of field and value, overwrite: whether to write even if the first field exists
-- Reply:     the whole hash afterwards, as a flat list of field and value

if request.overwrite or call('HEXISTS', KEYS[1], request.fields[1]) == 0 then
  call('HSET', KEYS[1], unpack(request.fields))
end
return call('HGETALL', KEYS[1])
