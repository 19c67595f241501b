add_layer(test_support FOLDERS tests/support LINKS tools PkgConfig::TESTS util)
target_compile_definitions(test_support PUBLIC HOPSNAKE_PROGRAM="${PROJECT_BINARY_DIR}/hopsnake"
                           HOPSNAKE_BUILD_DIR="${PROJECT_BINARY_DIR}"
                           HOPSNAKE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# tests/unit/test_world.c becomes the test unit.world and the program tests/unit.world.
file(GLOB sources CONFIGURE_DEPENDS */test_*.c)
foreach(source ${sources})
  string(REGEX REPLACE ".*/([^/]+)/test_([^/]+)\\.c$" "\\1.\\2" name ${source})
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE 77)
endforeach()
