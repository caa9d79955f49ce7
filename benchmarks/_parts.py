"""The command line of a benchmark that has several parts."""

import argparse


def run_one_of(parts, description):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("part", choices=parts)
    parser.add_argument("--only", nargs="+", metavar="GAME")
    parser.add_argument("--games", type=int, help="in place of the usual number")
    arguments = parser.parse_args()
    parts[arguments.part](arguments)
