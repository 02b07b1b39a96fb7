//! Leaderboards and the hub. With no server address there is no client, and so no request.

pub mod client;
pub mod hub;
mod job;
pub mod joining;
pub mod protocol;
pub mod publishing;
pub mod ranking;

use serde::{Deserialize, Serialize};

use super::rules::track::checksum;
use crate::arcade::base::Cupboard;
use crate::save::Kept;
use client::Client;

const FILE: &str = "online";

#[derive(Clone, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Profile {
    pub server: String,
    pub nickname: String,
}

impl Kept for Profile {
    const FORMAT: &str = "blub-blub-online";
}

/// The right to delete a post. It is kept in a file of its own, and is in no export.
#[derive(Deserialize, Serialize)]
struct Deed {
    server: String,
    id: i64,
    delete_token: String,
}

impl Kept for Deed {
    const FORMAT: &str = "blub-blub-post";
}

impl Deed {
    /// By server too, so that a token is only ever sent to the one that issued it.
    fn file(client: &Client, id: i64) -> String {
        format!("posts/{}-{id}", &checksum(client.address.as_bytes())[7..23])
    }
}

pub struct Link {
    pub profile: Profile,
    pub client: Option<Client>,
}

impl Link {
    pub fn open(cupboard: &mut Cupboard) -> Self {
        let profile: Profile = cupboard.load(FILE).unwrap_or_default();
        Self {
            client: Client::new(&profile.server),
            profile,
        }
    }

    fn change(&mut self, cupboard: &mut Cupboard, profile: Profile) {
        if profile != self.profile {
            cupboard.store(FILE, &profile);
            *self = Self {
                client: Client::new(&profile.server),
                profile,
            };
        }
    }
}
