#!lua flags=allow-oom
-- Has the index built again from the start.
-- Keys:      the mark of the index's build
-- Arguments: none
-- Reply:     1 if there was a mark, or 0

return call('DEL', KEYS[1])
