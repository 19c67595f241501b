/* The groups of benchmarks. Each is defined in the file of its name, and has a row in main.c. */
#pragma once

#include "tools/bench/bench.h"

extern const struct bench_group bench_route;
extern const struct bench_group bench_engine;
extern const struct bench_group bench_fill;
extern const struct bench_group bench_master;
extern const struct bench_group bench_client;
extern const struct bench_group bench_server;
extern const struct bench_group bench_tournament;
extern const struct bench_group bench_outside;
extern const struct bench_group bench_commands;
