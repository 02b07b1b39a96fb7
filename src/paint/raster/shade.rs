//! Blends a mesh's faces onto an image, eight pixels at a time, as egui's shader would.
#![expect(
    clippy::inline_always,
    reason = "only code that is inlined gets the instructions that `dispatch!` has found"
)]

use egui::{ColorImage, Mesh, Rect, pos2, vec2};
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x8, i32x8, u8x32, u16x16, u32x8, u32x16};

use super::face::{Face, Run, Values, faces};
use super::texture::{LANES, Texture};

/// This many rows are painted at a time, as they fit in a core's own cache.
const BAND: usize = 24;

/// `clip` is in whole pixels, and within the image.
pub fn paint(image: &mut ColorImage, clip: Rect, mesh: &Mesh, scale: f32, texture: &Texture) {
    let (level, mut runs) = (Level::new(), Vec::new());
    let texels = vec2(texture.size[0] as f32, texture.size[1] as f32);
    let faces: Vec<_> = faces(mesh, scale, texels).collect();
    let extents: Vec<_> = faces.iter().map(Face::rows).collect();
    for top in (clip.top() as usize..clip.bottom() as usize).step_by(BAND) {
        let band = clip
            .with_min_y(top as f32)
            .with_max_y(clip.bottom().min((top + BAND) as f32));
        for (face, _) in faces
            .iter()
            .zip(&extents)
            .filter(|it| it.1.intersects(band.y_range()))
        {
            face.find_runs(band, &mut runs);
            dispatch!(level, simd => fill(simd, image, &runs, face, texture));
        }
    }
}

/// Pixels as their red and blue, and their green and alpha, with room to multiply each.
#[derive(Clone, Copy)]
struct Pixels<S: Simd>([u16x16<S>; 2]);

/// A share out of 256 for each pixel, as both of its channels.
#[inline(always)]
fn doubled<S: Simd>(share: u32x8<S>) -> u16x16<S> {
    (share | share << 16).bitcast()
}

impl<S: Simd> Pixels<S> {
    #[inline(always)]
    fn unpack(packed: u32x8<S>) -> Self {
        let halves: u16x16<S> = packed.bitcast();
        Self([halves & 0xff, halves >> 8])
    }

    #[inline(always)]
    fn pack(self) -> u8x32<S> {
        (self.0[0] | self.0[1] << 8).bitcast()
    }

    #[inline(always)]
    fn mix(self, other: Self, share: u16x16<S>) -> Self {
        // What wraps around in the difference wraps back in the sum.
        let ([a, b], [c, d]) = (self.0, other.0);
        Self([
            ((a << 8) + (c - a) * share + 128) >> 8,
            ((b << 8) + (d - b) * share + 128) >> 8,
        ])
    }

    /// `shares` are out of 256.
    #[inline(always)]
    fn times(self, shares: [u16x16<S>; 2]) -> Self {
        Self([
            (self.0[0] * shares[0] + 128) >> 8,
            (self.0[1] * shares[1] + 128) >> 8,
        ])
    }

    #[inline(always)]
    fn over(self, under: Self) -> Self {
        let alpha = self.0[1].bitcast::<u32x8<S>>() >> 16;
        let left = doubled(u32x8::splat(alpha.simd, 256) - alpha - (alpha >> 7));
        let under = under.times([left; 2]);
        Self([
            (self.0[0] + under.0[0]).min(255),
            (self.0[1] + under.0[1]).min(255),
        ])
    }
}

/// Where eight pixels are in a run, and the values at the run's start.
#[derive(Clone, Copy)]
struct Along<'a, S: Simd> {
    lanes: f32x8<S>,
    start: &'a Values,
    across: &'a Values,
}

impl<S: Simd> Along<'_, S> {
    #[inline(always)]
    fn value(self, index: usize) -> f32x8<S> {
        self.lanes * self.across[index] + self.start[index]
    }

    /// Out of 256.
    #[inline(always)]
    fn channel(self, index: usize) -> u32x8<S> {
        let share = (self.value(index) * (256.0 / 255.0) + 0.5)
            .max(0.0)
            .min(256.0);
        i32x8::truncate_from(share).bitcast()
    }

    #[inline(always)]
    fn tint(self) -> [u16x16<S>; 2] {
        [
            (self.channel(2) | self.channel(4) << 16).bitcast(),
            (self.channel(3) | self.channel(5) << 16).bitcast(),
        ]
    }

    /// In 256ths of a texel.
    #[inline(always)]
    fn place(self, axis: usize, texture: &Texture) -> u32x8<S> {
        let (mut at, side) = (self.value(axis), texture.size[axis] as f32);
        let mut last = (side - 1.0) * 256.0;
        if texture.repeats {
            at -= (at * side.recip()).floor() * side;
            last += 255.0;
        }
        i32x8::truncate_from((at * 256.0 + 0.5).max(0.0).min(last)).bitcast()
    }

    /// Bilinear.
    #[inline(always)]
    fn sample(self, texture: &Texture) -> Pixels<S> {
        let (x, y, stride) = (
            self.place(0, texture),
            self.place(1, texture),
            texture.stride(),
        );
        let indices = (y >> 8) * stride as u32 + (x >> 8);
        let (mut upper, mut lower) = ([[0; 2]; LANES], [[0; 2]; LANES]);
        for lane in 0..LANES {
            let block = &texture.texels[indices[lane] as usize..][..stride + 2];
            upper[lane].copy_from_slice(&block[..2]);
            lower[lane].copy_from_slice(&block[stride..]);
        }
        let share = doubled(x & 0xff);
        between(&upper, share).mix(between(&lower, share), doubled(y & 0xff))
    }
}

#[inline(always)]
fn between<S: Simd>(pairs: &[[u32; 2]; LANES], share: u16x16<S>) -> Pixels<S> {
    let (first, rest) = u32x16::from_slice(share.simd, pairs.as_flattened()).split();
    Pixels::unpack(first.unzip_low(rest)).mix(Pixels::unpack(first.unzip_high(rest)), share)
}

/// The index of a run's first texel, if its pixels are the texture's own, one for one.
#[inline(always)]
fn aligned_start(start: &Values, face: &Face, length: usize, texture: &Texture) -> Option<usize> {
    const NEAR: f32 = 0.004;
    let (x, y) = ((start[0] + 0.5) as i32, (start[1] + 0.5) as i32);
    let drift = ((face.across[0] - 1.0).abs() + face.across[1].abs()) * length as f32;
    let is_aligned = drift + (start[0] - x as f32).abs() + (start[1] - y as f32).abs() < NEAR;
    let (x, y) = (usize::try_from(x).ok()?, usize::try_from(y).ok()?);
    (is_aligned && x + length <= texture.size[0] && y < texture.size[1])
        .then(|| y * texture.stride() + x)
}

#[inline(always)]
fn fill<S: Simd>(simd: S, image: &mut ColorImage, runs: &[Run], face: &Face, texture: &Texture) {
    const BYTES: usize = LANES * 4;
    let (width, bytes, across) = (image.width(), image.as_raw_mut(), &face.across);
    let lanes = f32x8::simd_from(simd, [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0]);
    let is_shaded = across[2..] != [0.0; 4];
    let is_plain = across[..2] == [0.0; 2] && face.down[..2] == [0.0; 2];
    let start = &face.values_at(face.origin);
    let plain = Along {
        lanes,
        start,
        across,
    }
    .sample(texture);
    for (row, columns) in runs {
        let start = &face.values_at(pos2(columns.start as f32 + 0.5, *row as f32 + 0.5));
        let (mut along, length) = (
            Along {
                lanes,
                start,
                across,
            },
            columns.len(),
        );
        let (mut tint, aligned) = (along.tint(), aligned_start(start, face, length, texture));
        let mut done = 0;
        while done < length {
            let texels = match aligned {
                Some(first) => Pixels::unpack(u32x8::from_slice(
                    simd,
                    &texture.texels[first + done..][..LANES],
                )),
                None if is_plain => plain,
                None => along.sample(texture),
            };
            if is_shaded {
                tint = along.tint();
            }
            // Beyond the run's end the tint is clear, which leaves a pixel as it was.
            let within = along.lanes.simd_lt(length as f32);
            let within: u16x16<S> = within
                .select(u32x8::splat(simd, !0), u32x8::splat(simd, 0))
                .bitcast();
            let source = texels.times([tint[0] & within, tint[1] & within]);
            let rest = &mut bytes[(row * width + columns.start + done) * 4..];
            if let Some(pixels) = rest.first_chunk_mut() {
                blend(source, pixels);
            } else {
                let mut pixels = [0; BYTES];
                pixels[..rest.len()].copy_from_slice(rest);
                blend(source, &mut pixels);
                rest.copy_from_slice(&pixels[..rest.len()]);
            }
            along.lanes += LANES as f32;
            done += LANES;
        }
    }
}

#[inline(always)]
fn blend<S: Simd>(source: Pixels<S>, pixels: &mut [u8; LANES * 4]) {
    let under = u8x32::simd_from(source.0[0].simd, *pixels).bitcast();
    *pixels = source.over(Pixels::unpack(under)).pack().into();
}
