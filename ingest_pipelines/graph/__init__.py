"""The project as one graph of tables: its nodes, the outputs that copy them, and the state of each."""
