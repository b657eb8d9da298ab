"""The loop, and one adapter each for the voice, the microphone and the terminal."""
