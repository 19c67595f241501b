set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_layer(test_support FOLDERS tests/support LINKS tools PkgConfig::TESTS util)
target_sources(test_support PRIVATE ${PROJECT_SOURCE_DIR}/tools/bench/proxy.c)
target_compile_definitions(test_support PUBLIC HOPSNAKE_PROGRAM="${PROJECT_BINARY_DIR}/hopsnake"
                           HOPSNAKE_BUILD_DIR="${PROJECT_BINARY_DIR}"
                           HOPSNAKE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# tests/unit/test_world.c becomes the test unit.world and the program tests/unit.world.
file(GLOB sources CONFIGURE_DEPENDS */test_*.c)
foreach(source ${sources})
  string(REGEX REPLACE ".*/([^/]+)/test_([^/]+)\\.c$" "\\1.\\2" name ${source})
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE 77)
endforeach()

# The fuzz targets always compile, so that they cannot rot; tools/fuzz also links them.
add_executable(fuzz.seeds fuzz/seeds.c)
target_link_libraries(fuzz.seeds PRIVATE test_support)
add_custom_target(fuzz DEPENDS fuzz.seeds)
file(GLOB sources CONFIGURE_DEPENDS fuzz/fuzz_*.c)
foreach(source ${sources})
  string(REGEX REPLACE ".*/fuzz_([^/]+)\\.c$" "fuzz.\\1" name ${source})
  if(HOPSNAKE_SANITIZE MATCHES fuzzer)
    add_executable(${name} ${source})
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(${name} OBJECT ${source})
  endif()
  target_link_libraries(${name} PRIVATE test_support)
  add_dependencies(fuzz ${name})
endforeach()
