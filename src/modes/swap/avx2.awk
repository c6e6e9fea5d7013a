# On x86-64 the Makefile compiles the swap rules a second time, for processors with AVX2, where a set
# of cells fits one register. This reads one of their files, preprocessed, and writes the header that
# goes before it in that copy:
#
# - What the rules themselves declare gets the ending _avx2, so that both copies fit in one program.
# - The copy passes a vector in a register, and all other code passes it in memory. So any other
#   function that takes or returns one by value gets a name that nothing defines, and a call to it
#   fails to link. A pointer to such a function has no name to change, and is an error at once.

BEGIN {
    NAME = "[A-Za-z_][A-Za-z0-9_]*"
    vectors = "__m[0-9]+[a-z_]*" # grows with each type that travels as a vector
}

function first(text, pattern) {
    return match(text, pattern) ? substr(text, RSTART, RLENGTH) : ""
}

function last_name(text) {
    sub(/ *(\[.*)?$/, "", text)
    return first(text, NAME "$")
}

function has_vector_value(text) {
    gsub(" (" vectors ") +(const +)?(\\*|(" NAME " *)?\\[)", " ", text)
    return text ~ " (" vectors ") "
}

function rename(name, ending) {
    if (name !~ /_avx2$/)
        print "#define " name " " name ending
}

function check_pointer(text) {
    if (!is_own && has_vector_value(text))
        print "#error \"" file ": the AVX2 rules cannot pass a vector by value through" text "\""
}

function declare(text,    head) {
    if (text ~ /^ *(static|_Static_assert) /)
        return
    head = text
    sub(/\(.*/, "", head)
    if (text ~ /^[^(]*\( \*/ || text ~ /^ *typedef .*\(/)
        check_pointer(text)
    else if (text ~ /^ *typedef /) {
        if (is_vector_typedef || (text !~ /\[/ && has_vector_value(text)))
            vectors = vectors "|" last_name(text)
    } else if (is_own && text ~ /\(|^ *extern /)
        rename(last_name(head), "_avx2")
    else if (text ~ /\(/ && has_vector_value(text))
        rename(last_name(head), "_cannot_pass_a_vector_by_value_to_the_avx2_rules")
}

function note_member(text) {
    if (text ~ /\( \*/)
        return check_pointer(text)
    members += text ~ /,/ ? 2 : 1
    holds_vector = holds_vector || has_vector_value(text)
}

function open_block(text) {
    if (depth++)
        return
    heading = text
    is_type = text ~ / (struct|union) / && text !~ /[(=]/
    members = holds_vector = 0
}

# A union with a vector in it, or a struct of nothing else, travels as the vector does.
function close_block(    tag) {
    if (--depth || !is_type)
        return
    statement = heading
    if (!holds_vector || (members > 1 && heading !~ / union /))
        return
    tag = last_name(heading)
    vectors = vectors (tag ~ /^(struct|union)$/ ? "" : "|" tag)
    statement = heading " __m256 "
}

function take(text, end) {
    statement = ""
    is_vector_typedef = text ~ /vector_size/
    gsub(/__attribute__ *\( *\(([^()]|\([^()]*\))*\) *\)/, " ", text)
    gsub(/[][(),*]/, " & ", text)
    text = " " text " "
    gsub(/[ \t]+/, " ", text)
    if (end == "{")
        open_block(text)
    else if (end == "}")
        close_block()
    else if (!depth)
        declare(text)
    else if (is_type)
        note_member(text)
}

/^# [0-9]+ "/ {
    file = first($0, "\".*\"")
    gsub(/"/, "", file)
    is_own = file ~ /modes\/swap\//
}

/^#/ || file ~ /^[\/<]/ { next }

{
    gsub(/"([^"\\]|\\.)*"|'([^'\\]|\\.)*'/, "0")
    for (line = $0; at = match(line, /[;{}]/); line = substr(line, at + 1))
        take(statement " " substr(line, 1, at - 1), substr(line, at, 1))
    statement = statement " " line
}
