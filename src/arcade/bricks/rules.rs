//! Brick Breaker's rules: lives, stages, bricks and capsules. How a ball flies is in `flight`.

use fastrand::Rng;
use kurbo::{Point, Rect, Size, Vec2};

use super::stages::{COLUMNS, STAGES};
use crate::race::steps::{Rules, direction};

pub const FIELD: Size = Size::new(360.0, 480.0);
pub const RADIUS: f64 = 6.0;
pub const PADDLE_TOP: f64 = 440.0;
pub const PADDLE_HEIGHT: f64 = 12.0;
pub const LIVES: u32 = 3;
pub const EFFECT_STEPS: u32 = 8 * HZ;
pub const BRICK: Size = Size::new(38.0, 18.0);
pub const CAPSULE: Size = Size::new(30.0, 15.0);
/// A drag is recorded in this many parts of a unit.
pub const DRAG_PARTS: f64 = 16.0;

pub(super) const HZ: u32 = 120;
pub(super) const STEP_SECS: f64 = 1.0 / HZ as f64;
pub(super) const MOST_BALLS: usize = 8;
const PADDLE_WIDTH: f64 = 72.0;
const KEY_SPEED: f64 = 420.0;
const DRAG_GAIN: f64 = 1.5;
const CAPSULE_SPEED: f64 = 120.0;
const CAPSULE_CHANCE: f64 = 0.12;
const STALE_STEPS: u32 = 10 * HZ;
/// The stage-clear card stays this long before a tap can dismiss it.
pub const CLEARED_STEPS: u32 = HZ * 3 / 4;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    pub drag: i16,
    /// -1, 0 or 1.
    pub keys: i8,
    pub launch: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// Holds the hits that the brick takes when whole.
    Plain(u8),
    Steel,
    Bomb,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Brick {
    pub column: usize,
    pub row: usize,
    pub kind: Kind,
    pub hits_left: u8,
}

impl Brick {
    pub fn rect(self) -> Rect {
        // Bricks reach from wall to wall, as a ball would wedge itself into a margin narrower than itself.
        let corner = Point::new(
            1.0 + self.column as f64 * 40.0,
            58.0 + self.row as f64 * 20.0,
        );
        Rect::from_origin_size(corner, BRICK)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Power {
    Wide,
    Shrink,
    Slow,
    Pierce,
    Multi,
}

impl Power {
    pub const ALL: [Self; 5] = [
        Self::Wide,
        Self::Shrink,
        Self::Slow,
        Self::Pierce,
        Self::Multi,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Capsule {
    pub at: Point,
    pub power: Power,
}

impl Capsule {
    pub fn fall() -> Vec2 {
        Vec2::new(0.0, CAPSULE_SPEED * STEP_SECS)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ball {
    pub at: Point,
    pub was: Point,
    /// A unit vector. The speed belongs to the stage, so no bounce can change it.
    pub heading: Vec2,
    /// The steps since the ball touched the paddle or damaged a brick.
    pub idle_steps: u32,
    pub riding: bool,
}

impl Ball {
    pub fn flying(at: Point, heading: Vec2) -> Self {
        Self {
            at,
            was: at,
            heading,
            idle_steps: 0,
            riding: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Playing,
    /// Holds the steps since the stage was cleared.
    Cleared(u32),
    Lost,
    Won,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Launched,
    Wall,
    Paddle,
    Clanged(Point),
    Cracked(Brick),
    Broke(Brick),
    Caught(Power),
    Returned,
    LostLife,
    Cleared,
    Lost,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bricks {
    /// From 0.
    pub stage: usize,
    pub phase: Phase,
    pub score: u64,
    pub lives: u32,
    pub paddle: f64,
    pub paddle_was: f64,
    pub balls: Vec<Ball>,
    pub wall: Vec<Brick>,
    pub capsules: Vec<Capsule>,
    /// The steps left of each timed [`Power`].
    pub(super) timers: [u32; 4],
    pub(super) stage_speed: f64,
    random: Rng,
}

pub(super) fn lay(rows: &[&str]) -> Vec<Brick> {
    let cells = rows
        .iter()
        .enumerate()
        .flat_map(|(row, line)| line.bytes().zip(0..COLUMNS).map(move |it| (row, it)));
    let brick = |(row, (sign, column))| {
        let (kind, hits_left) = match sign {
            b'1'..=b'3' => (Kind::Plain(sign - b'0'), sign - b'0'),
            b'#' => (Kind::Steel, 1),
            b'*' => (Kind::Bomb, 1),
            _ => return None,
        };
        Some(Brick {
            column,
            row,
            kind,
            hits_left,
        })
    };
    cells.filter_map(brick).collect()
}

impl Bricks {
    pub fn new(seed: u64) -> Self {
        let mut game = Self {
            stage: 0,
            phase: Phase::Playing,
            score: 0,
            lives: LIVES,
            paddle: FIELD.width / 2.0,
            paddle_was: FIELD.width / 2.0,
            balls: Vec::new(),
            wall: Vec::new(),
            capsules: Vec::new(),
            timers: [0; 4],
            stage_speed: 0.0,
            random: Rng::with_seed(seed),
        };
        game.begin(0);
        game
    }

    pub(super) fn begin(&mut self, stage: usize) {
        (self.stage, self.phase, self.wall) = (stage, Phase::Playing, lay(STAGES[stage]));
        // At 8% all the way, the last stages' ball would outrun the keys.
        let rise = |cleared| if cleared < 5 { 1.08 } else { 1.03 };
        self.stage_speed = (0..stage).fold(300.0, |speed, cleared| speed * rise(cleared));
        self.serve();
    }

    fn serve(&mut self) {
        (self.timers, self.capsules) = Default::default();
        self.balls = vec![Ball {
            riding: true,
            ..Ball::flying(self.perch(), Vec2::ZERO)
        }];
    }

    fn perch(&self) -> Point {
        Point::new(self.paddle, PADDLE_TOP - RADIUS)
    }

    pub fn steps_left(&self, power: Power) -> u32 {
        self.timers.get(power as usize).copied().unwrap_or(0)
    }

    pub fn has(&self, power: Power) -> bool {
        self.steps_left(power) > 0
    }

    pub fn paddle_rect(&self) -> Rect {
        let scale = match (self.has(Power::Wide), self.has(Power::Shrink)) {
            (true, _) => 1.5,
            (_, true) => 0.65,
            _ => 1.0,
        };
        Rect::from_center_size(
            (self.paddle, PADDLE_TOP + PADDLE_HEIGHT / 2.0),
            (PADDLE_WIDTH * scale, PADDLE_HEIGHT),
        )
    }

    pub fn speed(&self) -> f64 {
        self.stage_speed * if self.has(Power::Slow) { 0.65 } else { 1.0 }
    }

    /// A ball has struck the brick at `index`.
    pub(super) fn damage(&mut self, index: usize, events: &mut Vec<Event>) {
        let pierces = self.has(Power::Pierce);
        let brick = &mut self.wall[index];
        self.score += 10;
        brick.hits_left -= 1;
        if brick.hits_left > 0 && !pierces {
            return events.push(Event::Cracked(*brick));
        }
        let mut breaking = vec![self.wall.remove(index)];
        while let Some(brick) = breaking.pop() {
            self.score += 50;
            events.push(Event::Broke(brick));
            if self.random.f64() < CAPSULE_CHANCE {
                let power = Power::ALL[self.random.u32(..5) as usize];
                self.capsules.push(Capsule {
                    at: brick.rect().center(),
                    power,
                });
            }
            if brick.kind == Kind::Bomb {
                let beside = |it: &mut Brick| {
                    it.kind != Kind::Steel
                        && it.row.abs_diff(brick.row) + it.column.abs_diff(brick.column) == 1
                };
                breaking.extend(self.wall.extract_if(.., beside));
            }
        }
    }

    pub(super) fn catch(&mut self, power: Power) {
        match power {
            Power::Wide => self.timers[Power::Shrink as usize] = 0,
            Power::Shrink => self.timers[Power::Wide as usize] = 0,
            Power::Slow | Power::Pierce => {}
            Power::Multi => {
                // New balls start at the highest ball and rise, which gives the player most time.
                let from = self
                    .balls
                    .iter()
                    .map(|it| it.at)
                    .min_by(|a, b| a.y.total_cmp(&b.y));
                let extra = from
                    .into_iter()
                    .flat_map(|at| [-0.5, 0.5].map(|tilt| Ball::flying(at, upward(tilt))));
                self.balls.extend(extra.take(MOST_BALLS - self.balls.len()));
                return;
            }
        }
        self.timers[power as usize] = EFFECT_STEPS;
    }

    fn move_balls(&mut self, launch: bool, events: &mut Vec<Event>) {
        for index in 0..self.balls.len() {
            let mut ball = self.balls[index];
            ball.was = ball.at;
            if ball.riding {
                ball.at = self.perch();
                if launch {
                    ball = Ball::flying(
                        ball.at,
                        upward((self.random.f64() * 30.0 - 15.0).to_radians()),
                    );
                    events.push(Event::Launched);
                }
            } else {
                ball.idle_steps += 1;
                self.fly(&mut ball, events);
                if ball.idle_steps >= STALE_STEPS {
                    ball = Ball {
                        riding: true,
                        ..Ball::flying(self.perch(), Vec2::ZERO)
                    };
                    events.push(Event::Returned);
                }
            }
            self.balls[index] = ball;
        }
        self.balls.retain(|ball| ball.at.y < FIELD.height + RADIUS);
    }

    fn move_capsules(&mut self, events: &mut Vec<Event>) {
        let paddle = self.paddle_rect();
        for mut capsule in std::mem::take(&mut self.capsules) {
            capsule.at += Capsule::fall();
            if Rect::from_center_size(capsule.at, CAPSULE).overlaps(paddle) {
                self.catch(capsule.power);
                events.push(Event::Caught(capsule.power));
            } else if capsule.at.y < FIELD.height + CAPSULE.height {
                self.capsules.push(capsule);
            }
        }
    }
}

/// The unit vector `tilt` radians to the right of straight up.
pub(super) fn upward(tilt: f64) -> Vec2 {
    let turned = direction(tilt);
    Vec2::new(turned.y, -turned.x)
}

impl Rules for Bricks {
    type Input = Input;
    type Event = Event;
    const STEPS_PER_SEC: u32 = HZ;

    fn step(&mut self, input: Input, events: &mut Vec<Event>) {
        let half = self.paddle_rect().width() / 2.0;
        let moved = f64::from(input.drag) / DRAG_PARTS * DRAG_GAIN
            + f64::from(input.keys) * KEY_SPEED * STEP_SECS;
        self.paddle_was = self.paddle;
        self.paddle = (self.paddle + moved).clamp(half, FIELD.width - half);
        match self.phase {
            Phase::Playing => {}
            Phase::Cleared(CLEARED_STEPS) if input.launch => return self.begin(self.stage + 1),
            Phase::Cleared(steps) => {
                return self.phase = Phase::Cleared((steps + 1).min(CLEARED_STEPS));
            }
            Phase::Lost | Phase::Won => return,
        }
        self.timers = self.timers.map(|steps| steps.saturating_sub(1));
        self.move_balls(input.launch, events);
        self.move_capsules(events);
        if self.wall.iter().all(|brick| brick.kind == Kind::Steel) {
            self.phase = if self.stage + 1 == STAGES.len() {
                Phase::Won
            } else {
                Phase::Cleared(0)
            };
            (self.timers, self.capsules, self.balls) = Default::default();
            events.push(Event::Cleared);
        } else if self.balls.is_empty() {
            self.lives -= 1;
            self.serve();
            if self.lives == 0 {
                (self.phase, self.balls) = (Phase::Lost, Vec::new());
            }
            events.push(if self.lives == 0 {
                Event::Lost
            } else {
                Event::LostLife
            });
        }
    }

    fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Lost | Phase::Won)
    }
}
