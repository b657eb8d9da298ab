"""The loudspeaker and the microphone, which run in a worker."""
