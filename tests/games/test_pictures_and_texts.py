"""Every game in the catalogue has the pictures, sounds and translations that it asks for."""

import ast
import random

import pygame
import pytest
from babel.messages.extract import extract_from_dir

from game.board_files.read_write import read_board, shipped_paths
from game.games.catalogue import GAMES
from game.play.appearance import view_of
from game.play.session import GameSession
from game.printing.printout import printout_of
from game.system.resources import shipped
from game.ui.drawing import art, cache
from tests.tables import setup_for
from tests.texts import ROOT, TRANSLATED, translations

BLANK = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" width="9" height="9"/>'
MOST_ACTIONS = 400


class Needs:
    """What a game asks for: in its definition, in its code, and while it is shown and printed."""

    def __init__(self, game):
        view = game.graphics.view
        self.pictures = {
            f"{game.name}/box",
            view.piece,
            *(it.picture for it in (*view.rule_cards, *game.facts, *game.house_rules)),
        }
        self.sounds = set()
        self.texts = {game.tagline, *(it.label for it in (*game.house_rules, *game.facts))}
        self.texts |= {words for rule_card in view.rule_cards for words in (rule_card.title, rule_card.text)}
        self.texts |= {read_board(path, GAMES)[1].name for path in shipped_paths(game)}

    def add_from_code(self, name):
        """This finds what a single match may never show."""
        folder = ROOT / "game" / "games" / name
        self.texts |= {message for _file, _line, message, *_more in extract_from_dir(folder)}
        art_folders = {name, *(path.name for path in shipped("assets").glob("art/*"))}
        for path in folder.rglob("*.py"):
            nodes = list(ast.walk(ast.parse(path.read_bytes())))
            in_f_strings = {part for it in nodes if isinstance(it, ast.JoinedStr) for part in it.values}
            for node in nodes:
                if isinstance(node, ast.Constant) and node not in in_f_strings:
                    art_folder, _slash, picture = str(node.value).partition("/")
                    if art_folder in art_folders and picture:
                        self.pictures.add(node.value)

    def add_from_album(self, game):
        """The names of stickers and records look like those of pictures, but are none."""
        kept = (*game.logic.stickers, *game.logic.records)
        self.pictures = self.pictures - {it.name for it in kept} | {it.picture for it in kept}

    def add_from_play(self, setup):
        match, chance, surface = GameSession(setup).match, random.Random(1), pygame.Surface((200, 150))
        view, captions = view_of(setup, match.state), []
        view.resize(surface.get_rect())
        view.draw_still(surface)
        while not match.winners and len(match.steps) < MOST_ACTIONS:
            if not match.dice and len(match.legal_actions) > 1:
                offer = view.offer(match.state, match.legal_actions)
                captions += [offer.prompt, *(option.button for option in offer.options)]
                self.pictures |= {option.picture for option in offer.options if option.picture}
            for event in match.apply(chance.choice(match.legal_actions)):
                for beat in view.animate(event):
                    captions.append(beat.caption)
                    self.sounds |= {beat.sound} - {None}
                    if beat.tick:
                        beat.tick(1)
                    view.draw_pieces(surface)
            view.show(match.state)
            standing = view.standing(match.state, match.actor)
            standing.gauge.draw(pygame.Surface((120, 24)), view.roster.colours[0])
            self.pictures |= {it.picture for it in standing.winnings}
            self.pictures |= {view.outcome(it) for it in match.steps[-1].events} - {None}
            if match.dice and (need := view.need(match.state)):
                self.pictures.add(need.prize)
        self.pictures |= {caption.picture for caption in captions if caption and caption.picture}

    def add_from_print(self, setup):
        printout = printout_of(setup.game, setup.board)
        self.pictures |= {picture for picture, _colour in printout.tokens()}
        self.pictures |= {rule_card.picture for rule_card, _words in printout.rules()}
        for part in range(printout.parts):
            printout.paint(part, pygame.Surface((200, 150)))
            printout.outline(part, pygame.Surface((200, 150)))

    def missing(self):
        files = [f"assets/art/{name}.svg" for name in self.pictures]
        files += [f"assets/sounds/{name}.wav" for name in self.sounds]
        missing = [file for file in files if not (ROOT / file).is_file()]
        for language in TRANSLATED:
            translated = {it.id for it in translations(language) if it.string and all(it.string)}
            missing += [f"assets/locale/{language}.po: {words}" for words in self.texts - translated]
        return sorted(missing)


@pytest.mark.parametrize("name", GAMES)
def test_no_picture_sound_or_text_is_missing(name, window, monkeypatch):
    needs, source = Needs(GAMES[name]), art.source

    def noted_source(picture):
        """A blank stands in for a missing picture, so that one run names them all."""
        needs.pictures.add(picture)
        try:
            return source(picture)
        except FileNotFoundError:
            return BLANK

    monkeypatch.setattr(art, "source", noted_source)
    monkeypatch.setattr(cache, "_store", cache._Store())  # A cached sprite would not be read again.
    setup = setup_for(name, ("human",) * 4, rules={rule.name: True for rule in GAMES[name].house_rules})
    needs.add_from_code(name)
    needs.add_from_album(GAMES[name])
    needs.add_from_play(setup)
    needs.add_from_print(setup)
    if missing := needs.missing():
        pytest.fail("\n".join([f"{name} lacks:", *missing]), pytrace=False)
