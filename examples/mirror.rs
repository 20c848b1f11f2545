//! A server and two clients in one process. Only JSON passes between them, and it never holds a
//! hidden tile. Each client keeps a mirror of the game, and picks its own moves from that.

use std::error::Error;

use carcassonne::{Action, Game, Player, Rng, Rules, Update};

struct Server {
    game: Game,
    /// How many decisions the clients have been told of.
    sent: usize,
}

impl Server {
    fn welcome(&self) -> serde_json::Result<String> {
        serde_json::to_string(&self.game.without_hidden_tiles())
    }

    /// Plays a client's request, and returns the update for everyone.
    fn handle(&mut self, from: Player, request: &str) -> Result<String, Box<dyn Error>> {
        if self.game.to_act() != Some(from) {
            return Err(format!("{from} is not to act").into());
        }
        self.game.play(serde_json::from_str(request)?)?;
        let update = self.game.update_since(self.sent);
        self.sent = self.game.decision_count();
        Ok(serde_json::to_string(&update)?)
    }
}

struct Client {
    seat: Player,
    mirror: Game,
    rng: Rng,
}

impl Client {
    /// A decision, if one is this client's to make.
    fn request(&mut self) -> Option<Action> {
        let is_ours = self.mirror.to_act() == Some(self.seat);
        self.rng.choose(&self.mirror.legal_actions()).copied().filter(|_| is_ours)
    }

    fn receive(&mut self, message: &str) -> Result<(), Box<dyn Error>> {
        let (update, tiles): (Update, _) =
            (serde_json::from_str(message)?, self.mirror.turn_count());
        let events = self.mirror.follow(&update)?;
        if self.seat == Player::new(0) {
            events.iter().for_each(|event| println!("{event}"));
            if self.mirror.turn_count() > tiles {
                for feature in self.mirror.completed_features() {
                    println!("  that completes {}", feature.location());
                }
            }
        }
        Ok(())
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let game = Game::new(Rules::official(2)?, 42);
    let mut server = Server { sent: game.decision_count(), game };
    let mut clients = Vec::new();
    for seat in server.game.rules().players() {
        let mirror = serde_json::from_str(&server.welcome()?)?;
        clients.push(Client { seat, mirror, rng: Rng::new(seat.index() as u64) });
    }

    while let Some((seat, action)) = clients.iter_mut().find_map(|c| Some((c.seat, c.request()?))) {
        let message = server.handle(seat, &serde_json::to_string(&action)?)?;
        for client in &mut clients {
            client.receive(&message)?;
            assert!(client.mirror.state() == server.game.state());
            assert!(client.mirror.upcoming().is_empty());
        }
    }
    println!("everyone has the scores {:?}", server.game.scores());
    Ok(())
}
