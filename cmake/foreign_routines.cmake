# Writes OUT, a source that stands in for each routine of the objects THEIRS that the objects OURS
# lack. GNU ld prints its CURE where such a routine is called, and then fails.
function(routines_of variable objects)
  set(names "")
  if(objects)
    execute_process(COMMAND ${NM} -P -g --defined-only ${objects} OUTPUT_VARIABLE symbols
                    COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCHALL "\nTm[A-Za-z0-9]+" names "\n${symbols}")
    list(TRANSFORM names STRIP)
  endif()
  set(${variable} ${names} PARENT_SCOPE)
endfunction()

routines_of(theirs "${THEIRS}")
routines_of(ours "${OURS}")
list(REMOVE_ITEM theirs ${ours})
set(source "")
foreach(name IN LISTS theirs)
  string(APPEND source "\t.section .gnu.warning.${name}\n\t.string \"${name} ${CURE}\"\n"
         "\t.text\n\t.weak ${name}\n${name}:\n")
endforeach()
file(WRITE ${OUT} "${source}\t.long TmRoutineOfAnotherMachine\n")
