//! A server's days. Pure: the time is an argument.
//!
//! Days are numbered, not dated. A change of zone only moves the end of the current day, so the numbers never skip
//! or repeat: nobody can play a daily twice, and no streak breaks. In the same way it only moves the end of the
//! current week, so every instant is in exactly one week.

use std::ops::Range;

use jiff::civil::{Date, Time};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Span, Timestamp};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::zones;
use crate::game::{EXPIRES_AFTER, Game, GameKey};
use crate::ids::Day;

const DAY: i64 = 24 * 60 * 60;
/// A change of zone never cuts a day shorter than this, so that everyone still has time to play.
const SHORTEST_DAY: SignedDuration = SignedDuration::from_hours(12);
/// After midnight, a daily board stays open for this long after its last move, up to `LONGEST_OVERTIME`.
const STILL_PLAYING: SignedDuration = SignedDuration::from_mins(30);
const LONGEST_OVERTIME: SignedDuration = SignedDuration::from_hours(2);
/// An hour before 21:00, so that a queue of many servers' pings is through by then.
const EVENING: Time = Time::constant(20, 0, 0, 0);
const HALF_A_WEEK: SignedDuration = SignedDuration::from_hours(84);
/// Soon, because until then a member's `/guess` may be meant for it.
const PRACTICE_EXPIRES_AFTER: SignedDuration = SignedDuration::from_hours(1);
const MICROSECOND: SignedDuration = SignedDuration::from_micros(1);

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, EnumString, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", const_into_str)]
pub enum Period {
    Today,
    #[default]
    Week,
    LastWeek,
    Month,
    All,
}

/// A time zone, the number of the day on which it was chosen, and that day's start and end in seconds since 1970.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Calendar {
    pub zone: String,
    day: i64,
    starts: i64,
    ends: i64,
    /// The starts of the week in which the zone was chosen, of the one before it and of the one after, in order.
    #[serde(default)]
    week_starts: Option<[i64; 3]>,
}

impl Default for Calendar {
    fn default() -> Self {
        Self { zone: "UTC".to_owned(), day: -1, starts: -DAY, ends: 0, week_starts: None }
    }
}

impl Calendar {
    pub fn today(&self, now: Timestamp) -> Day {
        if now < instant(self.ends) {
            return Day(self.day);
        }
        Day(self.day + 1 + self.date(now).duration_since(self.date(instant(self.ends))).as_secs() / DAY)
    }

    pub fn end_of(&self, day: Day) -> Timestamp {
        match day.0.saturating_sub(self.day) {
            days_after @ 0.. => self.midnight(self.date(instant(self.ends)), days_after),
            earlier => instant(self.starts.saturating_add((earlier + 1).saturating_mul(DAY))),
        }
    }

    /// Yesterday for as long as any of its boards could still be open, and then today.
    pub fn first_open_day(&self, now: Timestamp) -> Day {
        let today = self.today(now);
        if now < offset_by(self.end_of(today.before()), LONGEST_OVERTIME) { today.before() } else { today }
    }

    /// When those who asked are pinged if they have not finished the word of `day`.
    pub fn evening_of(&self, day: Day) -> Timestamp {
        let last_date = self.date(offset_by(self.end_of(day), -MICROSECOND));
        self.time_zone().to_timestamp(last_date.to_datetime(EVENING)).unwrap_or(Timestamp::MAX)
    }

    /// Whether `game` has been left for too long to take another move.
    pub fn has_expired(&self, game: &Game, now: Timestamp) -> bool {
        match game.key {
            GameKey::Channel(_) => {
                !game.awaits_first_player() && now.duration_since(game.last_played()) >= EXPIRES_AFTER
            }
            GameKey::Daily { day, .. } => now >= self.closing_time(day, game.last_played()),
            GameKey::Race { .. } => game.setup.race.is_none_or(|race| now >= race.deadline),
            GameKey::Practice { .. } => now.duration_since(game.last_played()) >= PRACTICE_EXPIRES_AFTER,
        }
    }

    /// The day and instant for which a finished game counts. A daily finished after midnight counts for its own day.
    pub fn counts_for(&self, game: &Game) -> (Day, Timestamp) {
        match game.key {
            GameKey::Daily { day, .. } => (day, game.last_played().min(offset_by(self.end_of(day), -MICROSECOND))),
            _ => (self.today(game.last_played()), game.last_played()),
        }
    }

    /// When a daily board that was last played at `last_played` stops taking guesses.
    pub fn closing_time(&self, day: Day, last_played: Timestamp) -> Timestamp {
        let end = self.end_of(day);
        offset_by(last_played, STILL_PLAYING).clamp(end, offset_by(end, LONGEST_OVERTIME))
    }

    /// Changes the zone. With `in_play` (there was a daily word today or yesterday), today lasts at least 12 hours.
    pub fn set_zone(&mut self, zone: String, now: Timestamp, in_play: bool) {
        let today = self.today(now);
        let starts = self.end_of(today.before());
        let (week, last_week) = (self.week_at(now).start, self.last_week(now).start);
        self.zone = zone;
        let earliest =
            if in_play { now.max(offset_by(starts, SHORTEST_DAY - SignedDuration::from_secs(1))) } else { now };
        (self.day, self.starts, self.ends) =
            (today.0, starts.as_second(), self.midnight(self.date(earliest), 1).as_second());
        // The Monday nearest to when the week would have ended, unless today is still going on then.
        let next_week = self.midnight(self.monday_of(offset_by(week, HALF_A_WEEK)), 7).as_second().max(self.ends);
        self.week_starts = Some([last_week.as_second(), week.as_second(), next_week]);
    }

    /// `None` for all time.
    pub fn span_of(&self, period: Period, now: Timestamp) -> Option<Range<Timestamp>> {
        match period {
            Period::Today => Some(self.end_of(self.today(now).before())..Timestamp::MAX),
            Period::Week => Some(self.week_at(now).start..Timestamp::MAX),
            Period::LastWeek => Some(self.last_week(now)),
            Period::Month => Some(self.midnight(self.date(now).first_of_month(), 0)..Timestamp::MAX),
            Period::All => None,
        }
    }

    /// Weeks start on Monday, except just after a change of zone.
    pub fn week_at(&self, at: Timestamp) -> Range<Timestamp> {
        let (start, end) = (self.midnight(self.monday_of(at), 0), self.midnight(self.monday_of(at), 7));
        match self.week_starts.map(|starts| starts.map(instant)) {
            None => start..end,
            Some([_, _, next]) if at >= next => start.max(next)..end,
            Some([_, this, next]) if at >= this => this..next,
            Some([last, this, _]) if at >= last => last..this,
            Some([last, ..]) => start..end.min(last),
        }
    }

    fn last_week(&self, now: Timestamp) -> Range<Timestamp> {
        self.week_before(self.week_at(now).start)
    }

    /// The week that ends at `end`.
    pub fn week_before(&self, end: Timestamp) -> Range<Timestamp> {
        self.week_at(offset_by(end, -MICROSECOND))
    }

    /// The Monday that a week is named after.
    pub fn first_date_of(&self, week: &Range<Timestamp>) -> Date {
        self.monday_of(offset_by(week.end, -HALF_A_WEEK))
    }

    fn monday_of(&self, at: Timestamp) -> Date {
        let date = self.date(at);
        date.saturating_sub(Span::new().days(date.weekday().to_monday_zero_offset()))
    }

    pub fn date(&self, at: Timestamp) -> Date {
        self.time_zone().to_datetime(at).date()
    }

    /// The first instant of the date `days` after `date`, which is 01:00 where the clocks skip midnight.
    fn midnight(&self, date: Date, days: i64) -> Timestamp {
        let date = Span::new().try_days(days).and_then(|days| date.checked_add(days));
        date.and_then(|date| self.time_zone().to_timestamp(date.into())).unwrap_or(Timestamp::MAX)
    }

    fn time_zone(&self) -> TimeZone {
        zones::time_zone(&self.zone)
    }
}

pub fn offset_by(at: Timestamp, by: SignedDuration) -> Timestamp {
    at.checked_add(by).unwrap_or(Timestamp::MAX)
}

fn instant(seconds: i64) -> Timestamp {
    Timestamp::from_second(seconds).unwrap_or(Timestamp::MIN)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    fn at(text: &str) -> Timestamp {
        text.parse().unwrap()
    }

    fn all_zones() -> Vec<String> {
        jiff::tz::db().available().map(|name| name.to_string()).collect()
    }

    fn in_zone(zone: &str) -> Calendar {
        let mut calendar = Calendar::default();
        calendar.set_zone(zone.into(), at("2026-01-01T00:00Z"), false);
        calendar
    }

    #[test]
    fn the_day_turns_at_local_midnight() {
        for (zone, midnight, hours_that_day) in [
            ("UTC", "2026-03-11T00:00Z", 24),
            ("Europe/Skopje", "2026-03-30T00:00+02:00", 23),
            ("Europe/Skopje", "2026-10-26T00:00+01:00", 25),
            ("America/Santiago", "2026-09-06T01:00-03:00", 24),
            ("America/Santiago", "2026-04-05T00:00-04:00", 25),
            ("Pacific/Kiritimati", "2026-06-01T00:00+14:00", 24),
            ("Etc/GMT+12", "2026-06-01T00:00-12:00", 24),
        ] {
            let (calendar, midnight) = (in_zone(zone), at(midnight));
            let old = calendar.today(midnight - SignedDuration::from_secs(1));
            assert_eq!(calendar.today(midnight).before(), old, "{zone}");
            assert_eq!(calendar.today(midnight + SignedDuration::from_mins(30)).before(), old);
            assert_eq!(calendar.end_of(old), midnight);
            assert_eq!(midnight.duration_since(calendar.end_of(old.before())).as_hours(), hours_that_day);
        }
    }

    #[test]
    fn weeks_and_months_start_in_the_servers_zone() {
        let (calendar, now) = (in_zone("Asia/Tokyo"), at("2026-03-31T16:00Z"));
        assert_eq!(calendar.span_of(Period::Week, now).unwrap().start, at("2026-03-30T00:00+09:00"));
        assert_eq!(
            calendar.span_of(Period::LastWeek, now),
            Some(at("2026-03-23T00:00+09:00")..at("2026-03-30T00:00+09:00"))
        );
        assert_eq!(calendar.span_of(Period::Month, now).unwrap().start, at("2026-04-01T00:00+09:00"));
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn changing_zone_never_changes_the_day_or_the_week_or_cuts_one_short(
            changes in prop::collection::vec((0..2 * DAY, prop::sample::select(all_zones())), 1..6),
        ) {
            let (mut calendar, mut now) = (Calendar::default(), at("2026-03-27T00:00Z"));
            for (wait, zone) in changes {
                now += SignedDuration::from_secs(wait);
                let today = calendar.today(now);
                let starts = calendar.end_of(today.before());
                let weeks = |calendar: &Calendar| (calendar.span_of(Period::LastWeek, now), calendar.week_at(now).start);
                let before = weeks(&calendar);
                calendar.set_zone(zone, now, true);
                prop_assert_eq!(weeks(&calendar), before);
                let (week, next) = (calendar.week_at(now), calendar.week_at(calendar.week_at(now).end));
                prop_assert_eq!((calendar.end_of(calendar.today(week.end).before()), next.start), (week.end, week.end));
                prop_assert!((5 * 24..=10 * 24).contains(&week.end.duration_since(week.start).as_hours()));
                prop_assert_eq!(calendar.date(next.end).weekday(), jiff::civil::Weekday::Monday);
                prop_assert_eq!((calendar.today(now), calendar.end_of(today.before())), (today, starts));
                prop_assert!(calendar.end_of(today).duration_since(starts) >= SHORTEST_DAY);
                prop_assert_eq!(calendar.today(calendar.end_of(today)).before(), today);
            }
        }
    }
}
