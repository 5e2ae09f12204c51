add_subdirectory(driver)
add_subdirectory(runtime)

file(MAKE_DIRECTORY ${CLSC_LIBRARY_ROOT})
foreach(language pascal modula2)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${language}
    ${CLSC_LIBRARY_ROOT}/${language} SYMBOLIC)
endforeach()
