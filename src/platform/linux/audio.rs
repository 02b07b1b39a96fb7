//! Sound through PulseAudio's protocol, which PipeWire speaks too. ALSA would need a `-dev` package.
#![expect(clippy::doc_markdown, reason = "those are names")]

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    ChannelMap, DEFAULT_SINK, PlaybackStreamParams, SampleFormat, SampleSpec,
};
use pulseaudio::{AsPlaybackSource as _, Client};

const SAMPLES_PER_SEC: u32 = 44_100;
const FRAME_BYTES: usize = size_of::<[f32; 2]>();

/// Plays stereo frames from the source that `start` makes for a sample rate, until the result is
/// dropped. `None` if there is no device.
pub fn open_speaker<S: FnMut() -> [f32; 2] + Send + 'static>(
    start: impl FnOnce(u32) -> S,
) -> Option<impl Sized> {
    let client = Client::from_env(c"Blub Blub").ok()?;
    let mut source = start(SAMPLES_PER_SEC);
    let fill = move |buffer: &mut [u8]| {
        let frames = buffer.as_chunks_mut::<FRAME_BYTES>().0;
        for frame in frames.iter_mut() {
            frame.copy_from_slice(source().map(f32::to_le_bytes).as_flattened());
        }
        frames.len() * FRAME_BYTES
    };
    let stream = PlaybackStreamParams {
        sample_spec: SampleSpec {
            format: SampleFormat::Float32Le,
            channels: 2,
            sample_rate: SAMPLES_PER_SEC,
        },
        channel_map: ChannelMap::stereo(),
        sink_name: Some(DEFAULT_SINK.to_owned()),
        // The buffer holds a tenth of a second. By default a cue would come two seconds after its click.
        buffer_attr: BufferAttr {
            target_length: SAMPLES_PER_SEC / 10 * FRAME_BYTES as u32,
            // Waking to fill it costs more than the sound does.
            minimum_request_length: SAMPLES_PER_SEC / 30 * FRAME_BYTES as u32,
            ..BufferAttr::default()
        },
        flags: StreamFlags {
            adjust_latency: true,
            ..StreamFlags::default()
        },
        ..PlaybackStreamParams::default()
    };
    let stream =
        pollster::block_on(client.create_playback_stream(stream, fill.as_playback_source()))
            .ok()?;
    Some((stream, client))
}
