# Given the baseline and a newer description, prints the newer one without the fields that were
# added at the end of a struct that begins with `size`. libabigail's own suppression for such
# fields would hide changes to the other fields too.
BEGIN { FS = "'" }

/<class-decl/ { struct = $2; bits = $4 }
NR == FNR { if (/<var-decl name='size'/) old_bits[struct] = bits; next }

/<class-decl/ && struct in old_bits && bits > old_bits[struct] { sub(bits, old_bits[struct]) }
/<data-member/ { added = struct in old_bits && $4 >= old_bits[struct] }
!added { print }
/<\/data-member/ { added = 0 }
