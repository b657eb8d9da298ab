// Stands in for the air between a player, the loudspeaker and the microphone. The browser's own microphone is still asked for.
() => {
  let air;
  const inputs = new Set();
  const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  navigator.mediaDevices.getUserMedia = async (wanted) => {
    for (const track of (await open(wanted)).getTracks()) track.stop();
    air ??= new AudioContext();
    const input = air.createMediaStreamDestination();
    inputs.add(input);
    room.tracks.push(...input.stream.getTracks());
    const hiss = source(Float32Array.from({ length: 32000 }, () => (Math.random() - 0.5) / 700));
    Object.assign(hiss, { loop: true }).connect(input);
    hiss.start();
    return input.stream;
  };

  function source(samples) {
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: 16000 });
    buffer.copyToChannel(samples, 0);
    return new AudioBufferSourceNode(air, { buffer });
  }

  function play(bytes, gain) {
    const playing = source(Float32Array.from(new Int16Array(bytes), (sample) => (gain * sample) / 32768));
    for (const input of inputs) playing.connect(input);
    playing.start();
    return playing;
  }

  window.room = {
    tracks: [],
    // Resolves when it has been said, with the time.
    say: (sound) => new Promise((resolve) => {
      play(Uint8Array.from(atob(sound), (each) => each.charCodeAt(0)).buffer, 1).onended = () => resolve(Date.now() / 1000);
    }),
    // From now on the game's words reach the microphone, and take as long as they take to say.
    echo(decibels) {
      let current, playing;
      speechSynthesis.speak = async (utterance) => {
        [current, speechSynthesis.speaking] = [utterance, true];
        spoken.push([utterance.voice?.name, utterance.text]);
        const bytes = await (await fetch(`/voice?${encodeURIComponent(utterance.text)}`)).arrayBuffer();
        if (current !== utterance) return;
        (playing = play(bytes, 10 ** (decibels / 20))).onended = () => {
          if (current !== utterance) return;
          speechSynthesis.speaking = false;
          utterance.onend?.();
        };
      };
      speechSynthesis.cancel = () => {
        [current, speechSynthesis.speaking] = [null, false];
        playing?.stop();
      };
    },
  };
}
