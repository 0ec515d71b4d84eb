cmake_minimum_required(VERSION 3.22)
project(upsolve VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Solves contest problems with proofs, and finds the smallest failing input")

include(GNUInstallDirs)
option(UPSOLVE_BUILD_COMMAND "Build the command as well as the library" ${PROJECT_IS_TOP_LEVEL})
option(UPSOLVE_WERROR "Treat warnings as errors" OFF)
option(UPSOLVE_SANITIZE "Build with ASan and UBSan" OFF)

if(PROJECT_IS_TOP_LEVEL)
  option(BUILD_TESTING "Build the tests" ON)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
  endif()
  # -O3 builds more slowly for no gain: the hot loops are vectorised by hand.
  string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()

include(cmake/Targets.cmake)
include(cmake/Library.cmake)
if(UPSOLVE_BUILD_COMMAND)
  include(cmake/Command.cmake)
  if(BUILD_TESTING AND PROJECT_IS_TOP_LEVEL)
    enable_testing()
    add_subdirectory(tests)
  endif()
endif()
include(cmake/Install.cmake)
