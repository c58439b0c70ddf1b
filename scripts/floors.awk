# Judges the facts that check-floors.sh gathers, and prints a line for each fault. Leaves the pairs
# among which circles are sought in the files uses, includes and calls of the folder `work`.
BEGIN {
    PACKAGE_HEADERS = "^((cjson|libexif|magick|MagickCore)/.*|stb_.*|expat|lcms2|libdeflate|omp|" \
                      "samplerate|sndfile|spng|twolame|zip|zlib|zopfli)[.]h$"
    # The compiler calls these in place of ISO C's.
    COMPILER_CALLS = "^(_.*|bcmp|sincosf?|stpcpy)$"
    # It holds definitions and no code, so a library need not name it.
    GROUND = "formats"
    # The kernel includes this by name, and each machine has its own.
    PLATFORM = "kernel/platform.i"
}

# "lib/NAME/..." gives NAME. Any other path gives its top folder, with the slash.
function owner_of(path,    steps) {
    split(path, steps, "/")
    return steps[1] == "lib" ? steps[2] : steps[1] "/"
}

function normalised(path) {
    path = "/" path
    while (sub(/\/\.?\//, "/", path) || sub(/\/[^\/.][^\/]*\/\.\.\//, "/", path))
        ;
    return substr(path, 2)
}

function beside(file, name) {
    sub(/[^\/]*$/, "", file)
    return normalised(file name)
}

function declare(name,    i, list) {
    libraries[++library_count] = name
    is_library[name] = 1
    for (i = 3; i <= NF; i++) {
        if ($i ~ /^[A-Z_]+$/) {
            list = $i
        } else if (list == "USES") {
            uses[name, $i] = 1
            used_by[name] = used_by[name] " " $i
            print name, $i >(work "/uses")
        } else if (list == "TARGET_CODE") {
            target_code[name] = "target/" $i "/"
        }
    }
}

# Whether one library uses the other, perhaps by way of more. `depth` ends a circle.
function reaches(user, used, depth,    names, count, i) {
    if (user == used)
        return 1
    count = depth > library_count ? 0 : split(used_by[user], names)
    for (i = 1; i <= count; i++)
        if (reaches(names[i], used, depth + 1))
            return 1
    return 0
}

function floor_of(name, depth,    names, count, i, below, highest) {
    count = depth > library_count ? 0 : split(used_by[name], names)
    for (i = 1; i <= count; i++)
        if ((below = floor_of(names[i], depth + 1)) > highest)
            highest = below
    return highest + 1
}

# The file that a host source means, or "". The formats' headers are made by the build.
function host_file(file, name, is_quoted,    roots, i, path) {
    if (is_quoted && beside(file, name) in is_file)
        return beside(file, name)
    split("lib/ cmd/ target/", roots)
    for (i = 1; i <= 3; i++)
        if ((path = normalised(roots[i] name)) in is_file || path ~ "^lib/" GROUND "/[^/]+$")
            return path
    return ""
}

function check_outside_header(place, user, name, is_quoted) {
    if (is_quoted)
        print place ": \"" name "\" is in no known library"
    else if (user != "os" && !(name in is_iso_header) && name !~ PACKAGE_HEADERS)
        print place ": <" name "> is neither ISO C nor a known package's; only lib/os may include it"
}

function check_host_include(place, file, name, is_quoted,    user, path, used) {
    user = owner_of(file)
    path = host_file(file, name, is_quoted)
    if (path == "")
        return check_outside_header(place, user, name, is_quoted)
    print file, path >(work "/includes")
    used = owner_of(path)
    is_needed[user, used] = 1
    if (used == user || used == GROUND || (user == "cmd/" && used in is_library))
        return
    if (!(used in is_library)) {
        if (!(user in target_code) || index(path, target_code[user]) != 1)
            print place ": may not include " path
    } else if (!((user, used) in uses)) {
        print place ": " used " is not in the USES of lib/" user
    }
}

# Code for any 68000 finds a name beside itself or in its own tree, or else in the Amiga's.
function check_target_include(place, file, name,    path, found) {
    if (name == PLATFORM)
        return
    if (beside(file, name) in is_file) {
        found = beside(file, name)
    } else {
        name = "/" normalised(name)
        sub(/^(\/\.\.)+/, "", name)
        for (path in is_file)
            if (path ~ /^target\// && substr(path, length(path) - length(name) + 1) == name &&
                found !~ /^target\/m68k\//)
                found = path
    }
    if (found ~ /^target\/amiga\//)
        print place ": code for any 68000 may not include " found
}

function check_line(text,    fields, file, place, is_quoted) {
    split(text, fields, ":")
    file = fields[1]
    place = file ":" fields[2]
    text = substr(text, length(place) + 2)
    if (text ~ /^[ \t]*#[ \t]*define/) {
        if (owner_of(file) != "os")
            print place ": only lib/os may ask for the system's declarations"
        return
    }
    match(tolower(text), /(^|[ \t#])inc(lude|bin)[ \t]*/)
    text = substr(text, RSTART + RLENGTH)
    is_quoted = text ~ /^"/
    if (!sub(/^["<']/, "", text) && file ~ /[.][ch]$/) {
        print place ": name the included file itself, not a macro"
        return
    }
    sub(/[">' \t;].*/, "", text)
    if (file ~ /^target\//)
        check_target_include(place, file, text)
    else
        check_host_include(place, file, text, is_quoted)
}

function check_call(file, name,    user, used) {
    user = owner_of(file)
    if (!(name in home)) {
        if (name == "qsort")
            print file ": qsort orders equal items differently on each system; use tm_stable_sort"
        if (user != "os" && name in is_system_name && !(name in is_iso_name) && name !~ COMPILER_CALLS)
            print file ": " name " is not ISO C; only lib/os may use it"
        return
    }
    if (user == "cmd/")
        return
    used = owner_of(home[name])
    is_needed[user, used] = 1
    if (used == user)
        print file, home[name] >(work "/calls")
    else if (!reaches(user, used, 0))
        print file ": may not use " name " of " home[name]
}

function check_uses(user,    names, count, i) {
    count = split(used_by[user], names)
    for (i = 1; i <= count; i++)
        if (!(names[i] in is_library))
            print "lib/" user "/CMakeLists.txt: USES names the unknown library " names[i]
        else if (names[i] == user || !((user, names[i]) in is_needed))
            print "lib/" user "/CMakeLists.txt: USES names " names[i] " without need"
}

function show_floors(    floors, number, i) {
    for (i = 1; i <= library_count; i++) {
        number = floor_of(libraries[i], 0)
        floors[number] = floors[number] "   " libraries[i]
    }
    for (i = library_count; i > 0; i--)
        if (i in floors)
            print " " floors[i]
}

$1 == "library" { declare($2) }
$1 == "iso_header" { is_iso_header[$2] = 1 }
$1 == "iso_name" { is_iso_name[$2] = 1 }
$1 == "system_name" { is_system_name[$2] = 1 }
$1 == "file" { is_file[$2] = 1 }
$1 == "line" { check_line(substr($0, length($1) + 2)) }
$1 == "unbuilt" { print $2 ": has not been built since it changed; run make" }
$1 == "symbol" && $4 ~ /^[Uvw]$/ { calls[++call_count] = $2 " " $3 }
$1 == "symbol" && $4 !~ /^[Uvw]$/ { home[$3] = $2 }

END {
    if (show) {
        show_floors()
        exit
    }
    for (i = 1; i <= call_count; i++) {
        split(calls[i], call)
        check_call(call[1], call[2])
    }
    for (i = 1; i <= library_count; i++)
        check_uses(libraries[i])
}
