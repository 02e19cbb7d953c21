# CMake probes the linker when it configures, and builds later, under another run of the wrapper.
. "$HERE/tools/words.bash"
project
cat >arm.cmake <<'END'
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR arm)
set(CMAKE_C_COMPILER arm-none-eabi-gcc)
set(CMAKE_C_FLAGS_INIT "-mcpu=cortex-m3 -mthumb")
set(CMAKE_EXE_LINKER_FLAGS_INIT --specs=nosys.specs)
END
cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.18)
project(firmware C)
include(CheckLinkerFlag)
check_linker_flag(C -Wl,--gc-sections TAKES_GOOD_FLAG)
check_linker_flag(C -Wl,--no-such-option TAKES_BAD_FLAG)
if(NOT TAKES_GOOD_FLAG OR TAKES_BAD_FLAG)
  message(FATAL_ERROR "the linker answered a probe wrongly")
endif()
add_library(application STATIC main.c)
add_executable(firmware startup.c)
target_link_libraries(firmware application)
target_link_options(firmware PRIVATE -nostartfiles -T${CMAKE_SOURCE_DIR}/starter.ld
  LINKER:--gc-sections,-Map=firmware.map)

find_program(LD arm-none-eabi-ld)
add_custom_target(ask-the-linker ${LD} --print-gcc-dir)
END
with_glassld cmake -G Ninja -B out --toolchain arm.cmake -DCMAKE_BUILD_TYPE=Debug
relinks out/firmware cmake --build out
# The path that CMake remembered still leads to glassld.
with_glassld cmake --build out --target ask-the-linker
