"""Tests that are generated from the rules, and check the engine that applies them."""
