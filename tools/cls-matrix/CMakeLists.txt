configure_file(cls_matrix.py ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/cls-matrix
  COPYONLY)
install(PROGRAMS cls_matrix.py DESTINATION bin RENAME cls-matrix)
