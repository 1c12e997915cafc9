namespace Chess;

/// <summary>The types of the pieces on a playout board.</summary>
public enum SimPieceType { Pawn, Rook, Bishop, Knight, King, Queen }
