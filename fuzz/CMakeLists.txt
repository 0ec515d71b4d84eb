# One libFuzzer program for each source here: fuzz/NAME.cpp becomes BUILD/fuzz/fuzz_NAME.
file(GLOB sources CONFIGURE_DEPENDS "*.cpp")
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  add_executable(fuzz_${name} ${source})
  upsolve_configure(fuzz_${name})
  target_link_libraries(fuzz_${name} PRIVATE upsolve_core)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endforeach()
