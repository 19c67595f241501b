cmake_minimum_required(VERSION 3.18)
project(hopsnake VERSION 0.2.0 LANGUAGES C
        DESCRIPTION "A multiplayer snake arena in mazes, for the terminal")

option(HOPSNAKE_FULL "Build tournaments and HTTP bots, which need SQLite, curl and libmicrohttpd" ON)
option(HOPSNAKE_WERROR "Treat warnings as errors" OFF)
set(HOPSNAKE_SANITIZE "" CACHE STRING "Value for -fsanitize, such as address,undefined")

set(CMAKE_C_STANDARD 11)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# No NDEBUG: a broken invariant stops a release too.
set(CMAKE_C_FLAGS_RELEASE -O2)

add_compile_options(-Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wformat=2
                    -Wno-format-nonliteral -Wno-missing-field-initializers -ffp-contract=off
                    $<$<BOOL:${HOPSNAKE_WERROR}>:-Werror>)
add_compile_definitions(_GNU_SOURCE _DARWIN_C_SOURCE
                        HOPSNAKE_VERSION="${PROJECT_VERSION}" HOPSNAKE_FULL=$<BOOL:${HOPSNAKE_FULL}>)
if(HOPSNAKE_SANITIZE)
  add_compile_options(-fsanitize=${HOPSNAKE_SANITIZE} -fno-sanitize-recover=all -g
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${HOPSNAKE_SANITIZE})
endif()
include_directories(${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/generated)

include(GNUInstallDirs)
include(tools/cmake/layers.cmake)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(COMMON REQUIRED IMPORTED_TARGET libuv openssl>=3 libutf8proc)
pkg_check_modules(SERVER REQUIRED IMPORTED_TARGET jansson inih)
pkg_check_modules(CLIENT REQUIRED IMPORTED_TARGET ncursesw)
if(HOPSNAKE_FULL)
  pkg_check_modules(FULL REQUIRED IMPORTED_TARGET libcurl libmicrohttpd sqlite3)
  set(full_only PkgConfig::FULL)
else()
  set(LEFT_OUT "^(server/seats/http|tools/(tournament|battlesnake/serve|commands/(tournament|results|bot_serve)))")
endif()

# Each layer links only what is below it, so an include against the layering fails to link.
add_layer(common FOLDERS common LINKS PkgConfig::COMMON Threads::Threads m)
add_layer(server FOLDERS server LINKS common PkgConfig::SERVER ${full_only})
add_layer(client FOLDERS client LINKS common PkgConfig::CLIENT)
add_layer(tools FOLDERS tools/cli tools/tournament tools/battlesnake LINKS server client)

add_program(hopsnake tools/commands)
include(tools/packaging/install.cmake)

if(HOPSNAKE_FULL)
  add_program(hopsnake-bench tools/bench)
  add_program(hopsnake-train tools/train)
  pkg_check_modules(TESTS IMPORTED_TARGET cmocka vterm)
endif()
if(HOPSNAKE_FULL AND TESTS_FOUND)
  enable_testing()
  add_subdirectory(tests)
endif()
