#!lua flags=no-writes,allow-oom
-- Reads a piece of one part of the journal.
-- Keys:      that part
-- Arguments: from, length
-- Reply:     {the part's length, the piece}

return {call('STRLEN', KEYS[1]), call('GETRANGE', KEYS[1], digits(request.from), digits(request.from + request.length - 1))}
