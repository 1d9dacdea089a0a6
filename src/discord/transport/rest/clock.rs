//! Estimates Discord's time, to judge an interaction's age. The host's own clock may be minutes out.
//!
//! Every id holds the time at which Discord created it. The newest id's time, plus the time elapsed here since it
//! arrived, is a lower bound on Discord's time.

use std::time::{Duration, Instant, SystemTime};

use jiff::Timestamp;
use parking_lot::Mutex;
use serenity::all::InteractionId;

/// The start of 2015, from which an id counts its milliseconds.
const ID_EPOCH: Duration = Duration::from_secs(1_420_070_400);

#[derive(Default)]
pub struct DiscordClock(Mutex<Option<Reading>>);

/// Discord's time since 1970, and the host's two clocks at that moment.
#[derive(Clone, Copy)]
struct Reading {
    discord: Duration,
    steady: Instant,
    wall: SystemTime,
}

impl DiscordClock {
    pub fn advance_to(&self, time: Timestamp) {
        self.behind(Reading::now(time.as_duration().unsigned_abs()));
    }

    /// The age of an interaction that has just arrived, which may also advance the estimate.
    pub fn age_of(&self, id: InteractionId) -> Duration {
        self.behind(Reading::now(created_at(id)))
    }

    /// The age of an earlier interaction or message.
    pub fn time_since(&self, id: impl Into<u64>) -> Duration {
        Reading::now(created_at(id)).lag_behind(*self.0.lock())
    }

    /// How long ago a time that Discord gave was.
    pub fn time_after(&self, time: Timestamp) -> Duration {
        Reading::now(time.as_duration().unsigned_abs()).lag_behind(*self.0.lock())
    }

    /// Resets the clock as if `id` had arrived with no delay. Call it when Discord accepts an answer that seemed late,
    /// since the clock may have run ahead. At worst the clock is then three seconds behind until the next interaction.
    pub fn reset_to(&self, id: InteractionId, since_it_came: Duration) {
        *self.0.lock() = Some(Reading::now(created_at(id) + since_it_came));
    }

    /// How far `reading` lags the estimate of Discord's time. A reading that does not lag becomes the new estimate.
    fn behind(&self, reading: Reading) -> Duration {
        let mut latest = self.0.lock();
        let behind = reading.lag_behind(*latest);
        if behind.is_zero() {
            *latest = Some(reading);
        }
        behind
    }
}

impl Reading {
    fn now(discord: Duration) -> Self {
        Self { discord, steady: Instant::now(), wall: SystemTime::now() }
    }

    fn lag_behind(self, estimate: Option<Self>) -> Duration {
        estimate.map_or(Duration::ZERO, |estimate| estimate.time_at(self).saturating_sub(self.discord))
    }

    /// Discord's time at `later`, by whichever host clock advanced more: the steady clock stops while a machine sleeps,
    /// and the wall clock can be put back.
    fn time_at(self, later: Self) -> Duration {
        self.discord + (later.steady - self.steady).max(later.wall.duration_since(self.wall).unwrap_or_default())
    }
}

fn created_at(id: impl Into<u64>) -> Duration {
    ID_EPOCH + Duration::from_millis(id.into() >> 22)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn age_follows_discords_ids_through_sleep_and_a_clock_put_back() {
        let (clock, start) = (DiscordClock::default(), Reading::now(Duration::ZERO));
        let seconds = Duration::from_secs;
        // Each row is the time in the id, the host's steady clock, its wall clock, and the expected age.
        for [discord, steady, wall, age] in
            [[0, 0, 900, 0], [10, 10, 910, 0], [11, 71, 971, 60], [80, 80, 0, 0], [81, 82, 602, 601], [682, 82, 602, 0]]
        {
            let (steady, wall) = (start.steady + seconds(steady), start.wall + seconds(wall));
            assert_eq!(clock.behind(Reading { discord: seconds(discord), steady, wall }), seconds(age));
        }
    }

    #[test]
    fn an_id_holds_its_time() {
        // The example in Discord's reference.
        assert_eq!(created_at(InteractionId::new(175_928_847_299_117_063)).as_millis(), 1_462_015_105_796);
    }
}
