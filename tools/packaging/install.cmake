# What `cmake --install` puts in place, and the Debian package of it.
set(packaging ${CMAKE_CURRENT_LIST_DIR})

install(TARGETS hopsnake)
install(FILES README.md CHANGELOG.md ${packaging}/example.ini TYPE DOC)
install(DIRECTORY docs TYPE DOC)
install(DIRECTORY tools/starters DESTINATION ${CMAKE_INSTALL_DATADIR}/hopsnake
        USE_SOURCE_PERMISSIONS PATTERN __pycache__ EXCLUDE)

# The program prints these itself, from the tables behind --help.
function(install_manual format name folder)
  set(path ${PROJECT_BINARY_DIR}/manual/${name})
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/manual)
  add_custom_command(TARGET hopsnake POST_BUILD COMMAND hopsnake manual ${format} > ${path})
  install(FILES ${path} DESTINATION ${folder})
endfunction()

if(NOT CMAKE_CROSSCOMPILING)
  install_manual(man hopsnake.6 ${CMAKE_INSTALL_MANDIR}/man6)
  install_manual(bash hopsnake ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  install_manual(zsh _hopsnake ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
endif()

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  install(FILES ${packaging}/hopsnake.service DESTINATION lib/systemd/system)
endif()

set(CPACK_PACKAGE_CONTACT "hopsnake maintainers")
set(CPACK_PACKAGE_DESCRIPTION
    "Host a server, join from a terminal, fill empty slots with bots,\nand run headless bot tournaments.")
set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS ncurses-base)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS python3)
include(CPack)
