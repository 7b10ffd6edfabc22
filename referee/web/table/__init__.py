"""What the table screen shows. It arranges the engine's facts and works out no rule."""
