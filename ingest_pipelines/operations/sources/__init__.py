"""Operations that change a source."""
