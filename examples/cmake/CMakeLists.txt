# After `make install`: cmake -S examples/cmake -B sizes && cmake --build sizes
cmake_minimum_required(VERSION 3.16)
project(sizes CXX)

find_package(etw 0.1 REQUIRED)

add_executable(sizes main.cpp)
target_compile_features(sizes PRIVATE cxx_std_17)
target_link_libraries(sizes PRIVATE etw::etw)
etwgen_generate(sizes SCHEMAS ../arena/arena.man)
