//! A player for tests and benchmarks. It has only the two keys.

use super::rules::{Bricks, FIELD, Input, Kind, PADDLE_TOP, RADIUS};

/// The bot's aim changes every two seconds. With one aim for each place, it could fall into an endless rally.
pub fn player() -> impl FnMut(&Bricks) -> Input {
    let mut steps = 0;
    move |game| {
        steps += 1;
        input(game, fastrand::Rng::with_seed(steps / 240).u32(..) as usize)
    }
}

fn input(game: &Bricks, whim: usize) -> Input {
    let falling = game
        .balls
        .iter()
        .filter(|ball| ball.heading.y > 0.0 && ball.at.y < PADDLE_TOP);
    let steps_away = |ball: &&super::rules::Ball| (PADDLE_TOP - ball.at.y) / ball.heading.y;
    let next = falling.min_by(|a, b| steps_away(a).total_cmp(&steps_away(b)));
    let wanted = next.map_or(FIELD.width / 2.0, |ball| {
        // Where the ball will come down, with the walls unfolded.
        let room = FIELD.width - 2.0 * RADIUS;
        let far = (ball.at.x - RADIUS
            + ball.heading.x * (PADDLE_TOP - RADIUS - ball.at.y) / ball.heading.y)
            .rem_euclid(2.0 * room);
        let x = RADIUS + room - (far - room).abs();
        let targets: Vec<_> = game
            .wall
            .iter()
            .filter(|it| it.kind != Kind::Steel)
            .collect();

        let target = targets
            .get(whim % targets.len().max(1))
            .map_or(x, |it| it.rect().center().x);
        let offset = (target - x) / 330.0 + (whim % 5) as f64 * 0.12 - 0.24;
        let half = game.paddle_rect().width() / 2.0;
        let aside = offset.clamp(-0.7, 0.7) * half;
        // Where a wall is in the paddle's way, the bot banks the shot off that wall.
        if (half..FIELD.width - half).contains(&(x - aside)) {
            x - aside
        } else {
            x + aside
        }
    });
    let keys = if (wanted - game.paddle).abs() < 2.0 {
        0
    } else {
        (wanted - game.paddle).signum() as i8
    };
    Input {
        drag: 0,
        keys,
        launch: true,
    }
}
