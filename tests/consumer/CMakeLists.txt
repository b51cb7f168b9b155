# A project of its own that uses sortes: installed, or fetched if SORTES_URL is given.
cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)

if(SORTES_URL)
  include(FetchContent)
  FetchContent_Declare(sortes GIT_REPOSITORY ${SORTES_URL} GIT_TAG ${SORTES_TAG})
  FetchContent_MakeAvailable(sortes)
else()
  find_package(sortes 0.1 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE sortes::sortes)
