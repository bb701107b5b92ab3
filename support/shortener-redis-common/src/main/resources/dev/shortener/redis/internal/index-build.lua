#!lua
-- Takes a step in building the index, unless another instance has taken it. The mark is absent before the first step,
-- then `+`, then the last position that is filed, and at last `done`.
-- Parts:     indexes links packing terms
-- Keys:      the hash of each link; index keys
-- Arguments: now, from, to: the mark before and after; links
-- Reply:     0

if (call('GET', INDEX_BUILD) or '') == request.from then
  for i, link in ipairs(request.links) do
    -- Whoever wrote another version has filed it.
    local present = load_link(KEYS[i])
    if present and present.version == link.version then
      file(KEYS[i], link)
    end
  end
  write_indexes()
  call('SET', INDEX_BUILD, request.to)
end
return 0
