-- In the index by term, a position's 19 digits are packed into 9 bytes that sort as they do. That keeps a usual member
-- within 32 bytes of Redis's memory.

local function pack_position(position)
  local high, low = tonumber(string.sub(position, 1, 9)), tonumber(string.sub(position, 10, 19))
  return struct.pack('>I4I5', high, low) .. string.sub(position, 20)
end

-- Reads the position that begins at byte `at` of a member.
local function unpack_position(member, at)
  local high, low, code_at = struct.unpack('>I4I5', member, at)
  return format('%09d%010d', high, low) .. string.sub(member, code_at)
end
