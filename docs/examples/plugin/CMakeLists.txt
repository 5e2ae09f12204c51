cmake_minimum_required(VERSION 3.25)
project(ExamplePlugin CXX)

find_package(Clsc REQUIRED)
add_library(Example MODULE Example.cpp)
target_link_libraries(Example PRIVATE Clsc::Plugin)
