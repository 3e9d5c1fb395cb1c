include(GNUInstallDirs)

install(TARGETS katascope)
install(FILES install/katascope.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES katascope.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES install/katascope.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES install/app.katascope.katascope.metainfo.xml
  DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES install/katascope.bash RENAME katascope
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(DIRECTORY talks DESTINATION ${CMAKE_INSTALL_DATADIR}/katascope FILES_MATCHING PATTERN *.kata)
install(DIRECTORY stories DESTINATION ${CMAKE_INSTALL_DATADIR}/katascope)

set(documents ${CMAKE_INSTALL_DATADIR}/doc/katascope)
install(FILES ../LICENSE RENAME copyright DESTINATION ${documents})
install(FILES ../README.md DESTINATION ${documents})
install(DIRECTORY ../docs DESTINATION ${documents} PATTERN remake EXCLUDE)

set(manual ${CMAKE_CURRENT_BINARY_DIR}/katascope.1.gz)
file(ARCHIVE_CREATE OUTPUT ${manual} PATHS ${CMAKE_CURRENT_SOURCE_DIR}/install/katascope.1
  FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS install/katascope.1)
install(FILES ${manual} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME katascope)
set(CPACK_PACKAGE_CONTACT "The Katascope developers <katascope@localhost>")
set(CPACK_PACKAGE_DESCRIPTION "Katascope draws and explains the Diamond, Snail and Poker Hands katas,
tells how each solution grows under test-driven development, presents and
exports talks about them, and tests your own solutions.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded at run time, where dpkg-shlibdeps cannot see them.
# Before Qt 6.7, Debian's libqt6svg6 held the reader of SVG icons.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
  "fonts-inter | fonts-dejavu-core, qt6-qpa-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.7)")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-inter, fonts-jetbrains-mono, gnome-cards-data, ffmpeg, gdb, git, python3-pygments, qt6-wayland")
include(CPack)
